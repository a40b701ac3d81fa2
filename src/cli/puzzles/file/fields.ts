import { BadInput } from '../../../ui/terminal/bad-input.ts';

/** What a line says, before any of it is held to the solver's limits. */
export type Fields = { numbers: string[]; target?: string; answer?: string };

/** What a command wants of a file, and where to tell of a guess. */
export type Wanted = {
  /** With `--target`, lines hold none. */
  targetGiven: boolean;
  needsAnswer: boolean;
  warn: (message: string) => void;
};

/** A fault that every line would share, so that reading stops. */
export class BadFile extends BadInput {}
