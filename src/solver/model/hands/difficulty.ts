// Where every tile must be used, what counts is how many routes there are, padded ones included.
// Contestants never play that way, so these puzzles are rated apart, by a fit to players of the 24 game.
import { someCandidate, stepOf } from '../../search/backward.ts';
import { SubsetTable } from '../../search/subset-table.ts';
import { type Subset, sizeOf } from '../../search/subsets.ts';
import type { Options } from '../../types.ts';
import { appealOf, type HandModel } from './appeal.ts';

/**
 * From 0 to 1, by the chance that a player's search comes upon the target: the sum, over every route that uses
 * all the tiles, of the product of its steps' appeals. Undefined if there is no route.
 */
export function handDifficulty(
  numbers: readonly number[],
  target: number,
  options: Options,
  { weights, scale }: HandModel,
): number | undefined {
  const table = new SubsetTable(numbers, options);
  const { subsets } = table;
  const known: Map<number, number>[] = [];

  function chanceOf(subset: Subset, goal: number): number {
    if (sizeOf(subset) === 1) return subsets.tile(subset) === goal ? 1 : 0;
    known[subset] ??= new Map();
    const chance = known[subset].get(goal) ?? sumOverLastSteps(subset, goal);
    known[subset].set(goal, chance);
    return chance;
  }

  function sumOverLastSteps(subset: Subset, goal: number): number {
    let sum = 0;
    someCandidate(table, subset, goal, ({ small, large }, a, op, b) => {
      const ofLarge = chanceOf(large, b);
      if (ofLarge === 0) return false;
      const [left, right] = a > b ? [small, large] : [large, small];
      const appeal = appealOf(stepOf(a, op, b, goal), sizeOf(left) === 1, sizeOf(right) === 1, weights);
      sum += ofLarge * chanceOf(small, a) * appeal;
      return false;
    });
    return sum;
  }

  const chance = chanceOf(subsets.all, target);
  if (chance === 0) return undefined;
  // A lone tile has no last step to distract from it, and comes out at 0.
  const attention = table.pairCount(subsets.splits(subsets.all)) ** weights.distractions;
  return 1 / (1 + Math.exp(scale.steepness * (Math.log(attention * chance) - scale.middle)));
}
