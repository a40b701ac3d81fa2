import { SIGNS } from '../arithmetic.ts';
import { type Tree, treeOf } from '../tree.ts';
import type { Solution } from '../types.ts';

export const IDEAS = ['near', 'factor', 'adjustFirst'] as const;
export type IdeaName = (typeof IDEAS)[number];

/** `product` is a true equation from the solution; `adjustment` is what then remains to add or take. */
export type Idea = { name: IdeaName; product: string; adjustment: number };

/** An adjustment is small beside what it adjusts; beyond either limit it is simply a sum. */
const LARGEST_ADJUSTMENT = { share: 1 / 4, size: 50 };
const SMALLEST_ANCHOR = 25;

/** Names the plan behind a solution, if it follows one of the three that people use. */
export function findIdea(solution: Pick<Solution, 'value' | 'steps'>): Idea | undefined {
  const whole = treeOf(solution);
  const main = mainTerm(whole);
  const adjustment = whole.value - main.value;
  const limit = Math.min(whole.value * LARGEST_ADJUSTMENT.share, LARGEST_ADJUSTMENT.size);
  if (main.made?.step.op !== '*' || Math.abs(adjustment) > limit) return undefined;

  const { left, right } = main.made;
  const [large, small] = left.value >= right.value ? [left, right] : [right, left];
  if (small.value === 1) return undefined;
  const times = ` ${SIGNS['*']} ${small.value} = ${main.value}`;
  const nudged = describeNudge(large);
  if (nudged) return { name: 'adjustFirst', product: `(${nudged})${times}`, adjustment };
  return { name: adjustment === 0 ? 'factor' : 'near', product: large.value + times, adjustment };
}

/** `100 + 3`, if the part is a large tile moved a little. */
function describeNudge(part: Tree): string | undefined {
  const anchor = mainTerm(part);
  const nudge = part.value - anchor.value;
  if (anchor.made || anchor.value < SMALLEST_ANCHOR || nudge === 0) return undefined;
  if (Math.abs(nudge) > anchor.value / 2) return undefined;
  return `${anchor.value} ${SIGNS[nudge > 0 ? '+' : '-']} ${Math.abs(nudge)}`;
}

/** The largest term that is added, in a chain of additions and subtractions. */
function mainTerm(part: Tree): Tree {
  const { made } = part;
  if (made?.step.op === '-') return mainTerm(made.left);
  if (made?.step.op !== '+') return part;
  const [left, right] = [mainTerm(made.left), mainTerm(made.right)];
  return left.value >= right.value ? left : right;
}
