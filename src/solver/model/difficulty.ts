import { LIMITS, requirePuzzle } from '../limits.ts';
import { reachable } from '../search/reachable.ts';
import type { Options, Range } from '../types.ts';
import { chanceOf } from './chance.ts';
import { distinctFinder } from './distinct.ts';
import { handDifficulty } from './hands/difficulty.ts';
import { HAND_MODEL } from './hands/weights.ts';
import { rank } from './score.ts';
import { DECILES } from './weights.ts';

/** 1 is kept for puzzles with no exact solution. */
const HARDEST_SOLVABLE = 1 - Number.EPSILON;

/** The chances at which difficulty is 0, 0.1 and so on to 1. */
const MARKS = [1, ...DECILES, 0];

/** How hard a person finds the puzzle, from 0 (the target is one of the numbers) to 1 (no exact solution). */
export function difficulty(numbers: readonly number[], target: number, options: Options = {}): number {
  requirePuzzle(numbers, target, options, LIMITS.listCount);
  if (!options.useAll) return difficultyOf(rank(distinctFinder(numbers, options)(target)));
  const rating = handDifficulty(numbers, target, options, HAND_MODEL);
  return rating === undefined ? 1 : Math.min(rating, HARDEST_SOLVABLE);
}

/** The difficulty of each target in the range, for less than the cost of rating them one by one. */
export function difficulties(numbers: readonly number[], range: Range): number[] {
  const rated = new Array<number>(range.max - range.min + 1).fill(1);
  const targets = reachable(numbers, range);
  const distinctTo = distinctFinder(numbers, {});
  for (const target of targets) rated[target - range.min] = difficultyOf(rank(distinctTo(target)));
  return rated;
}

/** The share of Classic deals that give a better chance than these solutions. */
export function difficultyOf(ranked: Parameters<typeof chanceOf>[0]): number {
  if (ranked.length === 0) return 1;
  const chance = chanceOf(ranked);
  const next = MARKS.findIndex((mark, index) => index > 0 && mark <= chance);
  const [above, below] = [MARKS[next - 1]!, MARKS[next]!];
  return Math.min((next - 1 + (above - chance) / (above - below)) / (MARKS.length - 1), HARDEST_SOLVABLE);
}
