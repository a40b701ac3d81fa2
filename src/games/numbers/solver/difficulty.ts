import { effortOf } from './effort.ts';
import { forEachStep } from './forward.ts';
import { LIMITS, requireNumbers, requireRange, requireTarget } from './limits.ts';
import { sizeOf } from './subsets.ts';
import type { Options, Range } from './types.ts';
import { ValueTable } from './value-table.ts';

/** From 0 (easiest) to 1 (no exact solution). */
export function difficulty(numbers: readonly number[], target: number, options: Options = {}): number {
  requireTarget(target);
  return difficulties(numbers, { min: target, max: target }, options)[0]!;
}

/** The difficulty of each target in the range, from one pass. */
export function difficulties(numbers: readonly number[], range: Range, options: Options = {}): number[] {
  requireNumbers(numbers, LIMITS.listCount);
  requireRange(range);
  const table = new ValueTable(numbers);
  const chances: number[] = [];
  const totals = new Array<number>(range.max - range.min + 1).fill(0);
  for (const subset of table.subsets.usable().flat()) {
    const counts = !options.useAll || subset === table.subsets.all;
    const row = subset === table.subsets.all && subset > 1 ? undefined : table.row(subset);
    while (row && chances.length < row.end) chances.push(sizeOf(subset) === 1 ? 1 : 0);
    if (counts && sizeOf(subset) === 1) {
      const tile = table.subsets.tile(subset);
      if (tile >= range.min && tile <= range.max) totals[tile - range.min]! += 1;
    }
    forEachStep(table, subset, row ? { min: 1, max: Number.MAX_SAFE_INTEGER } : range, (result, i, op, j) => {
      const [a, b] = [table.values[i]!, table.values[j]!];
      const effort = effortOf({ left: Math.max(a, b), op, right: Math.min(a, b), result });
      const chance = chances[i]! * chances[j]! * Math.exp(-effort / 3);
      if (row) chances[table.indexOf(row, result)]! += chance;
      if (counts && result >= range.min && result <= range.max) totals[result - range.min]! += chance;
    });
  }
  return totals.map((total) => 1 / (1 + (total * 300) ** 0.5));
}
