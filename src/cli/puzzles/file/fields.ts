import type { Typed } from '../../../solver/dealing/read-deal.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';

/** What a row says, before any of it is held to the solver's limits. */
export type Fields = { numbers: Typed[]; target?: Typed; answer?: string; id?: string | number };

/** The `text` of a `line`, with those that its quoted cell runs over; or a `record` of a file that has no lines. */
export type Entry = { line?: number; text?: string; record?: unknown };

/** A fault that every row would share. If no row has been read yet, reading stops. */
export class BadFile extends BadInput {}

/** In characters. Under a header, a row may hold long notes, such as a model's reasoning. */
export const LONGEST = { line: 10_000, row: 10_000_000, json: 100_000_000 };
