import type { Operator } from '../arithmetic.ts';
import type { Subset } from './subsets.ts';
import type { Range } from './types.ts';
import { isWhole, type ValueTable } from './value-table.ts';

/** Takes a step whose operands are given by their places in the table's `values`. */
type Visit = (result: number, first: number, op: Operator, second: number) => void;

/** Visits every last step of a subset that lands in the range, without building the subset's own row. */
export function forEachStep(table: ValueTable, subset: Subset, { min, max }: Range, visit: Visit): void {
  for (const { small, large } of table.subsets.splits(subset)) {
    const first = table.row(small);
    const second = table.row(large);
    const { values } = table;
    for (let i = first.start; i < first.end; i++) {
      const a = values[i]!;
      for (let j = second.start; j < second.end; j++) {
        const b = values[j]!;
        const sum = a + b;
        const difference = Math.abs(a - b);
        const product = a * b;
        const quotient = a > b ? a / b : b / a;
        if (sum <= max && sum >= min) visit(sum, i, '+', j);
        if (difference <= max && difference >= min) visit(difference, i, '-', j);
        if (product <= max && product >= min) visit(product, i, '*', j);
        if (isWhole(quotient) && quotient <= max && quotient >= min) visit(quotient, i, '/', j);
      }
    }
  }
}

/** Visits, at least once, every value in the range that can be made by using all of a subset's tiles. */
export function forEachValue(
  table: ValueTable,
  subset: Subset,
  range: Range,
  visit: (value: number) => void,
): void {
  // The row of all the tiles would be by far the largest, and no other is built from it.
  if (subset === table.subsets.all && subset !== 1) {
    forEachStep(table, subset, range, visit);
    return;
  }
  const { start, end } = table.row(subset);
  for (let index = start; index < end; index++) {
    const value = table.values[index]!;
    if (value <= range.max && value >= range.min) visit(value);
  }
}
