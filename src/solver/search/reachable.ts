import { LIMITS, requireNumbers, requireOps, requireRange } from '../limits.ts';
import type { Options, Range } from '../types.ts';
import { forEachSpan } from './forward.ts';
import { LeanTable } from './lean-table.ts';
import type { Span } from './row.ts';
import { ValueTable } from './value-table.ts';

/** The targets in the range that have an exact solution, in ascending order. */
export function reachable(numbers: readonly number[], range: Range, options: Options = {}): number[] {
  requireNumbers(numbers, LIMITS.count);
  requireRange(range);
  requireOps(options);
  const { min, max } = range;
  const table = new (options.useAll ? ValueTable : LeanTable)(numbers, options);
  const reached = new Uint8Array(max + 1);
  for (const subset of table.subsets.usable(options).flat()) {
    forEachSpan(table, subset, (span) => mark(reached, table.values, span));
  }
  const targets: number[] = [];
  for (let target = min; target <= max; target++) if (reached[target]) targets.push(target);
  return targets;
}

function mark(reached: Uint8Array, values: Float64Array, { start, end }: Span): void {
  const { length } = reached;
  for (let index = start; index < end; index++) {
    const value = values[index]!;
    // Values out of range all land on 0, which is cheaper than a branch that cannot be predicted.
    reached[Math.imul(value, +(value < length))] = 1;
  }
}
