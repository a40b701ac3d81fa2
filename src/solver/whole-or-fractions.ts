// The library's functions that take `fractions`, each of which chooses between the two kinds of arithmetic.
import { refuse } from '../core/result.ts';
import type { Exact, Step } from './arithmetic.ts';
import { readExpression, readIn, type Worked } from './expression/read.ts';
import { FRACTIONS } from './fractions/calculate.ts';
import { solutionsWithFractions } from './fractions/solutions.ts';
import { solveWithFractions } from './fractions/solve.ts';
import { LIMITS, requireNumbers, requireOptions, requirePuzzle } from './limits.ts';
import { en } from './messages/en.ts';
import { solutions as wholeSolutions } from './model/solutions.ts';
import { refuseToUseAll, solve as solveWhole } from './search/solve.ts';
import type { FractionOptions, Options, Solution } from './types.ts';

type Checked<Value> = { ok: true; value: Value; steps: Step<Value>[] } | { ok: false; reason: string };

/** The closest answer; among those, one with the fewest steps; among those, a natural one. */
export function solve(numbers: readonly number[], target: number, options: FractionOptions): Solution<Exact>;
export function solve(numbers: readonly number[], target: number, options?: Options): Solution;
export function solve(numbers: readonly number[], target: number, options: Options = {}): Solution<Exact> {
  if (!options.fractions) return solveWhole(numbers, target, options);
  requirePuzzle(numbers, target, { ops: options.ops }, LIMITS.fractionCount);
  return solveWithFractions(numbers, target, options) ?? refuseToUseAll(numbers, options);
}

/** The exact solutions that differ by more than order, grouping or useless steps, most natural first. */
export function solutions(
  numbers: readonly number[],
  target: number,
  options: FractionOptions,
): Solution<Exact>[];
export function solutions(numbers: readonly number[], target: number, options?: Options): Solution[];
export function solutions(
  numbers: readonly number[],
  target: number,
  options: Options = {},
): Solution<Exact>[] {
  if (!options.fractions) return wholeSolutions(numbers, target, options);
  requirePuzzle(numbers, target, { ops: options.ops }, LIMITS.fractionCount);
  return solutionsWithFractions(numbers, target, options);
}

/** Works out what a person typed, or says which rule it breaks. */
export function check(
  numbers: readonly number[],
  expression: string,
  options: FractionOptions,
): Checked<Exact>;
export function check(numbers: readonly number[], expression: string, options?: Options): Checked<number>;
export function check(numbers: readonly number[], expression: string, options: Options = {}): Checked<Exact> {
  requireNumbers(numbers, options.fractions ? LIMITS.fractionCount : LIMITS.count);
  requireOptions({ ops: options.ops });
  if (typeof expression !== 'string') return refuse('The expression must be text.');
  const read = readAnswer(numbers, expression, options);
  return read.ok ? { ok: true, ...read.value } : refuse(read.reason.describe(en));
}

/** `check`, before its reason is put into words. */
export function readAnswer(numbers: readonly number[], expression: string, options: Options): Worked<Exact> {
  if (!options.fractions) return readExpression(numbers, expression, options);
  return readIn(FRACTIONS, numbers, expression, options);
}
