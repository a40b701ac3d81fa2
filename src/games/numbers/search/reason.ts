import type { Step } from '../../../solver/arithmetic.ts';
import { type Tree, treeOf } from '../../../solver/tree.ts';
import type { Solution } from '../../../solver/types.ts';

/** What a step is for. `towards` is the number that it only helps to make, if more steps must come first. */
type Reason =
  | { kind: 'finish' }
  | { kind: 'approach' }
  /** It makes a number for the multiplication or division that brings the goal near. */
  | { kind: 'prepare'; key: Step; towards?: number }
  /** It makes what is to be added to `main`, or taken from it. */
  | { kind: 'adjust'; main: number; op: Step['op']; towards?: number };

/** A step of a way, why it is made, and where the way ends. */
export type Advice = { step: Step; reason: Reason; goal: Pick<Solution, 'value' | 'distance'> };

export function adviceOn(way: Solution, step: Step): Advice {
  const { value, distance } = way;
  const reason = step === way.steps.at(-1) ? { kind: 'finish' as const } : reasonWithin(treeOf(way), step);
  return { step, reason, goal: { value, distance } };
}

/** Goes down the additions and subtractions by their larger side, to the product that they adjust. */
function reasonWithin({ made }: Tree, step: Step): Reason {
  if (!made || made.step === step) return { kind: 'approach' };
  const side = holds(made.left, step) ? made.left : made.right;
  const other = side === made.left ? made.right : made.left;
  const towards = side.made?.step === step ? undefined : side.value;
  const { op } = made.step;
  if (op === '*' || op === '/') return { kind: 'prepare', key: made.step, towards };
  return side.value >= other.value
    ? reasonWithin(side, step)
    : { kind: 'adjust', main: other.value, op, towards };
}

function holds({ made }: Tree, step: Step): boolean {
  return made !== undefined && (made.step === step || holds(made.left, step) || holds(made.right, step));
}
