import type { Operator } from '../arithmetic.ts';
import { forEachStep } from './forward.ts';
import { appealOf, type Weights } from './player-model.ts';
import type { Options, Range } from './types.ts';
import { ValueTable } from './value-table.ts';

const ANY_VALUE: Range = { min: 1, max: Number.MAX_SAFE_INTEGER };

/**
 * For each target of the range, the relative chance that a player's search comes upon it: the sum, over
 * every route to it, of the product of its steps' appeals. 0 if there is no route; infinite for a tile.
 * Routes are never listed: the chance of each value of a subset is built from those of its splits.
 */
export function chancesOf(
  numbers: readonly number[],
  range: Range,
  options: Options,
  weights: Weights,
): number[] {
  const { min, max } = range;
  const table = new ValueTable(numbers);
  const { all } = table.subsets;
  const [tiles = [], ...larger] = table.subsets.usable();
  const totals = new Array<number>(max - min + 1).fill(0);

  // Parallel to the table's values. Building the tiles' rows first puts them before all others.
  const firstMade = Math.max(...tiles.map((tile) => table.row(tile).end));
  const chances = new Array<number>(firstMade).fill(1);
  if (!options.useAll || numbers.length === 1) {
    for (const tile of numbers) if (tile >= min && tile <= max) totals[tile - min] = Infinity;
  }

  function chanceOfStep(result: number, first: number, op: Operator, second: number): number {
    const { values } = table;
    const left = values[first]! > values[second]! ? first : second;
    const right = first + second - left;
    const move = {
      left: values[left]!,
      op,
      right: values[right]!,
      result,
      leftIsTile: left < firstMade,
      rightIsTile: right < firstMade,
    };
    return chances[first]! * chances[second]! * appealOf(move, weights);
  }

  for (const subset of larger.flat()) {
    const attention = table.pairCount(subset) ** weights.distractions;
    if (subset === all) {
      forEachStep(table, subset, range, (result, first, op, second) => {
        totals[result - min]! += attention * chanceOfStep(result, first, op, second);
      });
      continue;
    }
    const row = table.row(subset);
    while (chances.length < row.end) chances.push(0);
    forEachStep(table, subset, ANY_VALUE, (result, first, op, second) => {
      const chance = chanceOfStep(result, first, op, second);
      chances[table.indexOf(row, result)]! += chance;
      if (!options.useAll && result >= min && result <= max) totals[result - min]! += attention * chance;
    });
  }
  return totals;
}
