import { SIGNS, type Step } from '../arithmetic.ts';
import type { IdeaName } from '../record.ts';

/** `product` is a true equation from the solution; `adjustment` is what then remains to add or take. */
export type Idea = { name: IdeaName; product: string; adjustment: number };

type Part = { value: number; made?: { op: Step['op']; left: Part; right: Part } };

/** An adjustment is small beside what it adjusts; beyond either limit it is simply a sum. */
const LARGEST_ADJUSTMENT = { share: 1 / 4, size: 50 };
const SMALLEST_ANCHOR = 25;

/** Names the plan behind a solution, if it follows one of the three that people use. */
export function findIdea(steps: readonly Step[], tiles: readonly number[]): Idea | undefined {
  const whole = toTree(steps, tiles);
  if (!whole) return undefined;
  const main = mainTerm(whole);
  const adjustment = whole.value - main.value;
  const limit = Math.min(whole.value * LARGEST_ADJUSTMENT.share, LARGEST_ADJUSTMENT.size);
  if (main.made?.op !== '*' || Math.abs(adjustment) > limit) return undefined;

  const { left, right } = main.made;
  const [large, small] = left.value >= right.value ? [left, right] : [right, left];
  if (small.value === 1) return undefined;
  const times = ` ${SIGNS['*']} ${small.value} = ${main.value}`;
  const nudged = describeNudge(large);
  if (nudged) return { name: 'adjustFirst', product: `(${nudged})${times}`, adjustment };
  return { name: adjustment === 0 ? 'factor' : 'near', product: large.value + times, adjustment };
}

/** `100 + 3`, if the part is a large tile moved a little. */
function describeNudge(part: Part): string | undefined {
  const anchor = mainTerm(part);
  const nudge = part.value - anchor.value;
  if (anchor.made || anchor.value < SMALLEST_ANCHOR || nudge === 0) return undefined;
  if (Math.abs(nudge) > anchor.value / 2) return undefined;
  return `${anchor.value} ${SIGNS[nudge > 0 ? '+' : '-']} ${Math.abs(nudge)}`;
}

/** The largest term that is added, in a chain of additions and subtractions. */
function mainTerm(part: Part): Part {
  const { made } = part;
  if (made?.op === '-') return mainTerm(made.left);
  if (made?.op !== '+') return part;
  const [left, right] = [mainTerm(made.left), mainTerm(made.right)];
  return left.value >= right.value ? left : right;
}

function toTree(steps: readonly Step[], tiles: readonly number[]): Part | undefined {
  const pool: Part[] = tiles.map((value) => ({ value }));
  // Of equal values the latest is taken, since a solution makes nothing that it does not use.
  const take = (value: number): Part => {
    const index = pool.findLastIndex((part) => part.value === value);
    return pool.splice(index, 1)[0] ?? { value };
  };
  for (const { left, op, right, result } of steps) {
    pool.push({ value: result, made: { op, left: take(left), right: take(right) } });
  }
  return steps.length > 0 ? pool.at(-1) : undefined;
}
