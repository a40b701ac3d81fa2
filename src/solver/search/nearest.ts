import { isWhole, type Span } from './row.ts';
import type { SubsetTable } from './subset-table.ts';
import { type Groups, sizeOf } from './subsets.ts';

/** How near to the target any of the subsets can come. Infinite if they make nothing. */
export function leastDistance(table: SubsetTable, groups: Groups, target: number): number {
  let least = Infinity;
  for (const group of groups) {
    for (const subset of group) {
      // The row of all the tiles would be by far the largest, and no other is built from it.
      if (subset === table.subsets.all && sizeOf(subset) > 1) {
        for (const { small, large } of table.subsets.splits(subset))
          least = nearestResult(table, table.row(small), table.row(large), target, least);
      } else {
        const { start, end } = table.row(subset);
        for (let index = start; index < end; index++)
          least = Math.min(least, Math.abs(table.values[index]! - target));
      }
    }
  }
  return least;
}

/** The least distance of any step between two spans, if less than the one known. */
function nearestResult(
  { values, allowed }: SubsetTable,
  first: Span,
  { start, end }: Span,
  target: number,
  known: number,
): number {
  const { add, subtract, multiply, divide } = allowed;
  let least = known;
  for (let i = first.start; i < first.end; i++) {
    const a = values[i]!;
    for (let j = start; j < end; j++) {
      const b = values[j]!;
      const quotient = a > b ? a / b : b / a;
      const bySum = Math.abs(a + b - target);
      const byDifference = Math.abs(Math.abs(a - b) - target);
      const byProduct = Math.abs(a * b - target);
      const byQuotient = Math.abs(quotient - target);
      if (bySum < least && add && Number.isSafeInteger(a + b)) least = bySum;
      if (byDifference < least && subtract && a !== b) least = byDifference;
      if (byProduct < least && multiply && Number.isSafeInteger(a * b)) least = byProduct;
      if (byQuotient < least && divide && isWhole(quotient)) least = byQuotient;
    }
  }
  return least;
}
