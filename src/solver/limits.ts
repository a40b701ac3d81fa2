import { OPERATORS } from './arithmetic.ts';
import type { Options, Range } from './types.ts';

export const LIMITS = {
  /** How many numbers a puzzle may have. */
  count: 8,
  /** The same for `solutions` and `difficulty`, which visit every way to the target. */
  listCount: 6,
  fractionCount: 6,
  number: 9999,
  target: 999_999,
  /** In characters. */
  expression: 500,
  reply: 1_000_000,
  /** How many deals one call may generate. */
  deals: 1_000_000,
} as const;

export function requireWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  // Without quotes, the text "25" would look like a fine number.
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${shown}.`);
}

export function requireNumbers(numbers: readonly number[], maxCount: number): void {
  if (!Array.isArray(numbers)) throw new TypeError('The numbers must be given as an array.');
  requireWhole('The count of numbers', numbers.length, 1, maxCount);
  for (const number of numbers) requireWhole('Each number', number, 1, LIMITS.number);
}

export function requirePuzzle(
  numbers: readonly number[],
  target: number,
  options: Options,
  maxCount: number,
): void {
  requireNumbers(numbers, maxCount);
  requireWhole('The target', target, 1, LIMITS.target);
  requireOptions(options);
}

/** A function that takes `fractions` passes only its `ops`. */
export function requireOptions({ ops = OPERATORS, fractions }: Options): void {
  if (fractions)
    throw new RangeError('fractions is an option of solve, solutions, check, grade and generate alone.');
  if (Array.isArray(ops) && ops.length > 0 && ops.every((op) => OPERATORS.includes(op))) return;
  throw new RangeError(`ops must list one or more of ${OPERATORS.join(' ')}, not ${JSON.stringify(ops)}.`);
}

/** `prefix` says whose ends they are, as in `small.`. */
export function requireRange({ min, max }: Range, limit: number, prefix = ''): void {
  requireWhole(`${prefix}min`, min, 1, limit);
  requireWhole(`${prefix}max`, max, min, limit);
}
