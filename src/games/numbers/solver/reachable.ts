import { forEachValue } from './forward.ts';
import { LIMITS, requireNumbers, requireRange } from './limits.ts';
import type { Range } from './types.ts';
import { ValueTable } from './value-table.ts';

/** The targets in the range that have an exact solution, in ascending order. */
export function reachable(numbers: readonly number[], range: Range): number[] {
  requireNumbers(numbers, LIMITS.count);
  requireRange(range);
  const { min, max } = range;
  const table = new ValueTable(numbers);
  const reached = new Uint8Array(max - min + 1);
  for (const subset of table.subsets.usable().flat()) {
    forEachValue(table, subset, range, (value) => {
      reached[value - min] = 1;
    });
  }
  const targets: number[] = [];
  for (let target = min; target <= max; target++) if (reached[target - min]) targets.push(target);
  return targets;
}
