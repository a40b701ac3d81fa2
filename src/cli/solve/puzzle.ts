import { printable } from '../../core/text.ts';
import { LIMITS } from '../../games/numbers/solver/limits.ts';
import { narrow } from '../../games/numbers/solver/tokens.ts';
import { excerpt } from '../../i18n/format.ts';
import { BadInput } from '../bad-input.ts';
import { messages } from './messages.ts';

export type Puzzle = { numbers: number[]; target: number };

const LONGEST_QUOTE = 40;

/** Spreadsheets may write 25 as 25.0 or 25,00. Three zeros are left alone: 25.000 may mean thousands. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,]00?)?$/;

/** Reads a puzzle that is within the solver's limits, or throws `BadInput`. */
export function readPuzzle(numbers: string[], target: string): Puzzle {
  const { badNumber, badTarget, tooMany } = messages();
  const puzzle = {
    numbers: numbers.map((text) => readWhole(text, LIMITS.number, badNumber)),
    target: readWhole(target, LIMITS.target, badTarget),
  };
  if (numbers.length > LIMITS.count) throw new BadInput(tooMany(numbers.length, LIMITS.count));
  return puzzle;
}

function readWhole(text: string, max: number, complain: (text: string, max: number) => string): number {
  const value = Number(WHOLE_NUMBER.exec(narrow(text).trim())?.[1]);
  if (value >= 1 && value <= max) return value;
  throw new BadInput(complain(quoted(text), max));
}

/** Several numbers in one piece of text: `25 50`, `25,50` or `[25, 50]`. */
export function splitList(text: string): string[] {
  return narrow(text).match(/[^\s,;、[\]]+/g) ?? [];
}

/** A user's text, fit to stand in a message. */
export function quoted(text: string): string {
  return printable(excerpt(text, LONGEST_QUOTE));
}
