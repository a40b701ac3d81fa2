import { combine, OPERATORS, type Step } from '../arithmetic.ts';
import { type Subset, sizeOf } from './subsets.ts';
import { isWhole, type ValueTable } from './value-table.ts';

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
  for (const { small, large } of table.subsets.splits(subset)) {
    const { start, end } = table.row(small);
    for (let index = start; index < end; index++) {
      const a = table.values[index]!;
      const difference = Math.abs(goal - a);
      const quotient = goal > a ? goal / a : a / goal;
      if (
        (isWhole(quotient) && canMake(table, large, quotient) && accept(small, a, large, quotient)) ||
        (canMake(table, large, difference) && accept(small, a, large, difference)) ||
        (canMake(table, large, goal + a) && accept(small, a, large, goal + a)) ||
        (canMake(table, large, goal * a) && accept(small, a, large, goal * a))
      ) {
        return true;
      }
    }
  }
  return false;
}

const acceptAny: Accept = () => true;

/** Whether the goal can be made by using every tile of the subset. */
export function canMake(table: ValueTable, subset: Subset, goal: number): boolean {
  if (sizeOf(subset) <= LARGEST_LOOKUP) return table.indexOf(table.row(subset), goal) !== 0;
  return goal > 0 && goal <= Number.MAX_SAFE_INTEGER && searchOperands(table, subset, goal, acceptAny);
}

/** The steps that can end a way to the goal, stopping once there are `enough`. Some may come twice. */
export function lastSteps(table: ValueTable, subset: Subset, goal: number, enough = Infinity): LastStep[] {
  const found: LastStep[] = [];
  searchOperands(table, subset, goal, (small, a, large, b) => {
    const [leftTiles, rightTiles] = a > b ? [small, large] : [large, small];
    for (const op of OPERATORS) {
      const step = combine(Math.max(a, b), op, Math.min(a, b));
      if (step.ok && step.value.result === goal) found.push({ step: step.value, leftTiles, rightTiles });
    }
    return found.length >= enough;
  });
  return found;
}
