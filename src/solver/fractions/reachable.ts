import type { Options, Range } from '../types.ts';
import { FractionTable } from './table.ts';

/** As `reachable`, for the dealer. */
export function reachableWithFractions(numbers: readonly number[], range: Range, options: Options): number[] {
  const table = new FractionTable(numbers, options);
  const targets = table.subsets
    .usable(options)
    .flat()
    .flatMap((subset) => table.wholeValues(subset, range));
  return [...new Set(targets)].sort((a, b) => a - b);
}
