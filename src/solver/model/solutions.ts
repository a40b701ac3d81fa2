import { LIMITS, requirePuzzle } from '../limits.ts';
import type { Options, Solution } from '../types.ts';
import { type DistinctWays, distinctFinder } from './distinct.ts';
import { rank } from './score.ts';
import type { Shape } from './shape.ts';

/** A point more of `score` makes a solution e times as likely to be the one that a person finds. */
export type RankedSolution = { solution: Solution; shape: Shape; score: number };

/** The exact solutions that differ by more than order, grouping or useless steps, most natural first. */
export function solutions(numbers: readonly number[], target: number, options: Options = {}): Solution[] {
  requirePuzzle(numbers, target, options, LIMITS.listCount);
  return rankPool(numbers, target, options).map(({ solution }) => solution);
}

/** The same, each with what the model makes of it. The pool may be from the middle of a round, and past the limits. */
export function rankPool(
  numbers: readonly number[],
  target: number,
  options: Options = {},
  kept?: DistinctWays,
): RankedSolution[] {
  return rank(distinctFinder(numbers, options)(target, kept)).map(({ steps, shape, score }) => ({
    // Routes share their steps; callers get their own.
    solution: { value: target, distance: 0, steps: steps.map((step) => ({ ...step })) },
    shape,
    score,
  }));
}
