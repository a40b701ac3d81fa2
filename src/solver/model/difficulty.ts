import { LIMITS, requireNumbers, requireOps, requireRange, requireTarget } from '../limits.ts';
import type { Options, Range } from '../types.ts';
import { chancesOf } from './chances.ts';
import { WEIGHTS } from './player-model.ts';

/** A logistic curve over the logarithm of a chance, which gives 0.5 at `middle`. */
export type Scale = { middle: number; steepness: number };

/** Fitted with the weights, to give a 24 hand's rank among hands by how many people solve it. */
const HAND_SCALE: Scale = { middle: -1.63, steepness: 1.37 };

/** Set so that solvable six-tile deals spread from 0 to 1; on the hands' scale most would crowd near 1. */
const DEAL_SCALE: Scale = { middle: -4.6, steepness: 0.75 };

/** 1 is kept for puzzles with no exact solution. */
const HARDEST_SOLVABLE = 1 - Number.EPSILON;

/** How hard a person finds the puzzle, from 0 (the target is one of the numbers) to 1 (no exact solution). */
export function difficulty(numbers: readonly number[], target: number, options: Options = {}): number {
  requireTarget(target);
  return difficulties(numbers, { min: target, max: target }, options)[0]!;
}

/** The difficulty of each target in the range, for little more than the cost of one. */
export function difficulties(numbers: readonly number[], range: Range, options: Options = {}): number[] {
  requireNumbers(numbers, LIMITS.listCount);
  requireRange(range);
  requireOps(options);
  const scale = options.useAll ? HAND_SCALE : DEAL_SCALE;
  return chancesOf(numbers, range, options, WEIGHTS).map((chance) => onScale(chance, scale));
}

export function onScale(chance: number, { middle, steepness }: Scale): number {
  if (chance === 0) return 1;
  return Math.min(1 / (1 + Math.exp(steepness * (Math.log(chance) - middle))), HARDEST_SOLVABLE);
}
