import { combine, type Step } from '../arithmetic.ts';
import { isWhole, type Row } from './row.ts';
import { type Subset, sizeOf } from './subsets.ts';
import type { ValueTable } from './value-table.ts';

/** A row of five tiles takes longer to build than all the searches that it would save. */
const LARGEST_LOOKUP = 4;

/** A step, and the tiles that make each of its operands. */
export type LastStep = { step: Step; leftTiles: Subset; rightTiles: Subset };

/** Takes two operands that can be made and that combine into the goal. Returns true to end the search. */
type Accept = (small: Subset, a: number, large: Subset, b: number) => boolean;

/**
 * Works back from the goal. If one operand of the last step is `a`, the other can only be
 * the sum, difference, product or quotient of `a` and the goal.
 */
function searchOperands(table: ValueTable, subset: Subset, goal: number, accept: Accept): boolean {
  const { add, subtract, multiply, divide } = table.allowed;
  for (const { small, large } of table.subsets.splits(subset)) {
    const { start, end } = table.row(small);
    const row = sizeOf(large) <= LARGEST_LOOKUP ? table.row(large) : undefined;
    for (let index = start; index < end; index++) {
      const a = table.values[index]!;
      const difference = Math.abs(goal - a);
      const quotient = goal > a ? goal / a : a / goal;
      const byQuotient = isWhole(quotient) && ((multiply && goal >= a) || (divide && goal <= a));
      const byDifference = goal > a ? add : subtract;
      if (
        (byQuotient && canMake(table, large, row, quotient) && accept(small, a, large, quotient)) ||
        (byDifference && canMake(table, large, row, difference) && accept(small, a, large, difference)) ||
        (subtract && canMake(table, large, row, goal + a) && accept(small, a, large, goal + a)) ||
        (divide && canMake(table, large, row, goal * a) && accept(small, a, large, goal * a))
      ) {
        return true;
      }
    }
  }
  return false;
}

/** Whether a whole number may be the result of a step. */
export function isLegal(value: number): boolean {
  return value > 0 && value <= Number.MAX_SAFE_INTEGER;
}

const acceptAny: Accept = () => true;

/** Whether the goal can be made by using every tile of the subset, whose row is given if it is a small one. */
function canMake(table: ValueTable, subset: Subset, row: Row | undefined, goal: number): boolean {
  if (row) return table.indexOf(row, goal) !== 0;
  return isLegal(goal) && searchOperands(table, subset, goal, acceptAny);
}

/** The steps that can end a way to the goal, stopping once there are `enough`. Some may come twice. */
export function lastSteps(table: ValueTable, subset: Subset, goal: number, enough = Infinity): LastStep[] {
  const found: LastStep[] = [];
  searchOperands(table, subset, goal, (small, a, large, b) => {
    const [leftTiles, rightTiles] = a > b ? [small, large] : [large, small];
    for (const op of table.ops) {
      const step = combine(Math.max(a, b), op, Math.min(a, b));
      if (step.ok && step.value.result === goal) found.push({ step: step.value, leftTiles, rightTiles });
    }
    return found.length >= enough;
  });
  return found;
}
