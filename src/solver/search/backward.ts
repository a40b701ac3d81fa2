import type { Operator, Step } from '../arithmetic.ts';
import type { SubsetTable } from './subset-table.ts';
import { type Split, type Subset, sizeOf } from './subsets.ts';

/** Takes a step whose operand `a` is made by the small part, and `b` perhaps by the large. True ends the search. */
type Accept = (split: Split, a: number, op: Operator, b: number) => boolean;

/**
 * Works back from the goal. If one operand of the last step is `a`, the other can only be
 * the sum, difference, product or quotient of `a` and the goal. Offers those that pass the filter, each once.
 */
export function someCandidate(table: SubsetTable, subset: Subset, goal: number, accept: Accept): boolean {
  const { filter } = table;
  const { add, subtract, multiply, divide } = table.allowed;
  for (const split of table.subsets.splits(subset)) {
    const { start, end } = table.row(split.small);
    const key = filter.keyOf(split.large);
    for (let index = start; ; index++) {
      index = filter.nextOperand(key, goal, index, end);
      if (index === end) break;
      const a = table.values[index]!;
      if (
        (multiply && filter.passes(key, goal / a) && accept(split, a, '*', goal / a)) ||
        (divide && filter.passes(key, a / goal) && accept(split, a, '/', a / goal)) ||
        (add && filter.passes(key, goal - a) && accept(split, a, '+', goal - a)) ||
        (subtract && filter.passes(key, a - goal) && accept(split, a, '-', a - goal)) ||
        (subtract && filter.passes(key, goal + a) && accept(split, a, '-', goal + a)) ||
        (divide && goal > 1 && filter.passes(key, goal * a) && accept(split, a, '/', goal * a))
      ) {
        return true;
      }
    }
  }
  return false;
}

/** Whether the goal can be made by using every tile of the subset. */
export function canMake(table: SubsetTable, subset: Subset, goal: number): boolean {
  if (sizeOf(subset) === 1) return table.subsets.tile(subset) === goal;
  return someCandidate(table, subset, goal, ({ large }, _a, _op, b) => canMake(table, large, b));
}

/** The step between two operands, the larger on the left. */
export function stepOf(a: number, op: Operator, b: number, result: number): Step {
  return a > b ? { left: a, op, right: b, result } : { left: b, op, right: a, result };
}
