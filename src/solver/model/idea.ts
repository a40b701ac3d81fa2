// Names the plan behind a solution, with the numbers that say where to look. docs/playing.md lists the ideas.

import { SIGNS, type Step } from '../arithmetic.ts';
import { type Tree, treeOf } from '../tree.ts';
import type { Solution } from '../types.ts';
import { SMALLEST_LARGE } from './features.ts';
import { type Part, type Shape, shapeOf } from './shape.ts';

/** A number, the sum that makes it, such as `19 × 50`, and the numbers in that sum. */
export type Made = { value: number; how: string; from: number[] };

/** `landmark` is what to aim at on the way to `goal`. */
export type Idea = { goal: number; landmark: Made } & (
  | { name: 'near' | 'pastTen' | 'addUp' | 'tens' | 'buildLarge' | 'joinLarge' | 'smallFromLarge' | 'family' }
  /** `divisor` is a tile that goes into the goal, if the other factor has to be made. */
  | { name: 'factor'; divisor?: number }
  | { name: 'adjustFirst' | 'split'; times: number; anchor: number }
  /** `later` is negative if it is to be taken away. */
  | { name: 'setAside' | 'twoProducts'; later: Made }
  | { name: 'divideBack'; division: Step }
);

/** Beyond either limit, a product is not near the goal. */
const LARGEST_GAP = { share: 1 / 3, size: 60 };
/** What 25 × 25 and 25 × 75 ÷ 2 come to, and their halves. Four large numbers make them in many ways. */
const FAMILIES = [312.5, 468.75, 625, 937.5];

/** With `atAnyGap`, a product is a landmark however far it is from the goal. */
export function findIdea(solution: Pick<Solution, 'value' | 'steps'>, atAnyGap = false): Idea | undefined {
  const goal = solution.value;
  const tree = treeOf(solution);
  const whole = shapeOf(tree);
  const [lead, ...others] = whole.kind === 'sum' ? whole.parts : [{ shape: whole, inverse: false }];
  if (!lead || whole.kind === 'tile') return undefined;
  const product = productOf(tree, lead.shape.value);
  if (lead.shape.kind === 'tile' || !product) {
    const least = isLarge(lead.shape) ? 1 : 2;
    return {
      name: 'addUp',
      goal,
      landmark: sumOf([lead, ...others].filter((part, index) => index < least || isLargeTile(part.shape))),
    };
  }

  const family = familyOf(lead.shape, goal);
  if (family) return { name: 'family', goal, landmark: family };
  const landmark = madeBy(product.step);
  const hasSmall = hasSmallFromLarge(lead.shape);
  const division = solution.steps.find(
    ({ op, left, result }) =>
      op === '/' &&
      left > landmark.value &&
      solution.steps.some((step) => step.result === left) &&
      landmark.value % result === 0,
  );
  if (division && !hasSmall) return { name: 'divideBack', goal, landmark, division };
  if (hasSmall) return { name: 'smallFromLarge', goal, landmark };
  const later = laterPart(tree, others, goal - landmark.value);
  if (later) return { ...later, goal, landmark };
  if (hasSmallFromLarge(whole)) return { name: 'smallFromLarge', goal, landmark };
  const isNear = Math.abs(goal - landmark.value) <= Math.min(LARGEST_GAP.size, goal * LARGEST_GAP.share);
  return isNear || atAnyGap ? ideaOfProduct(goal, product) : undefined;
}

/** For a solution that is one product, and at most a small adjustment. */
function ideaOfProduct(goal: number, { step, left, right }: Product): Idea {
  if (step.op === '/') return { name: 'near', goal, landmark: madeBy(step) };
  const [larger, smaller] = left.value >= right.value ? [left, right] : [right, left];
  const [base, times, landmark] = [shapeOf(larger), smaller.value, madeBy(step)];
  const isExact = goal === landmark.value;
  const anchor = base.kind === 'sum' ? base.parts[0]!.shape : undefined;
  const large = anchor ? base.parts.filter(({ shape }) => isLargeTile(shape)) : [];
  if (large.length > 1 && sumOf(large).value > 0) return { name: 'joinLarge', goal, landmark };

  const nudge = base.value - (anchor?.value ?? 0);
  const isNudged = anchor && isLarge(anchor) && Math.abs(nudge) <= anchor.value / 2;
  if (isNudged && (anchor.kind === 'tile' || (!isExact && times !== 10)))
    return { name: isExact ? 'adjustFirst' : 'split', goal, landmark, times, anchor: anchor.value };
  if (isExact) {
    const tiles = [larger, smaller].filter(({ made }) => !made);
    return { name: 'factor', goal, landmark, divisor: tiles.length === 1 ? tiles[0]?.value : undefined };
  }
  if ([base, shapeOf(smaller)].some(isLargeTile))
    return { name: times > 10 ? 'pastTen' : 'near', goal, landmark };
  if (times === 10 || base.value === 10) return { name: 'tens', goal, landmark };
  return { name: larger.made && isLarge(base) ? 'buildLarge' : 'near', goal, landmark };
}

/** A second product, or large tiles, that close most of a wide gap. */
function laterPart(
  tree: Tree,
  terms: Part[],
  gap: number,
): { name: 'setAside' | 'twoProducts'; later: Made } | undefined {
  const aside = sumOf(terms.filter((term) => isLargeTile(term.shape)));
  const second = terms.find(
    (term) =>
      term.shape.kind === 'product' && term.shape.value >= Math.max(SMALLEST_LARGE, Math.abs(aside.value)),
  );
  const product = second && Math.abs(gap) >= SMALLEST_LARGE && productOf(tree, second.shape.value);
  if (product) return { name: 'twoProducts', later: { ...madeBy(product.step), value: signed(second) } };
  return Math.abs(gap - aside.value) < Math.abs(gap) ? { name: 'setAside', later: aside } : undefined;
}

type Product = NonNullable<Tree['made']>;

/** The multiplication or division that makes a term of the solution's outermost sum. */
function productOf({ value, made }: Tree, term: number): Product | undefined {
  if (made?.step.op === '+' || made?.step.op === '-')
    return productOf(made.left, term) ?? productOf(made.right, term);
  return value === term ? made : undefined;
}

/** With the multiplier first, as it is said: 19 fifties. */
export function madeBy({ left, op, right, result }: Step): Made {
  const [first, second] = op === '*' && left > right ? [right, left] : [left, right];
  return { value: result, how: `${first} ${SIGNS[op]} ${second}`, from: [first, second] };
}

/** Whether dividing by a large number makes a small one somewhere. */
function hasSmallFromLarge({ kind, parts }: Shape): boolean {
  const divisor =
    kind === 'product' && parts.find(({ shape, inverse }) => inverse && isLarge(shape))?.shape.value;
  if (divisor) {
    const dividends = parts.flatMap(({ shape, inverse }) => (inverse ? [] : shape.value));
    const givesSmall = (each: number): boolean => each % divisor === 0 && each / divisor < SMALLEST_LARGE;
    if ([...dividends, dividends.reduce((a, b) => a * b)].some(givesSmall)) return true;
  }
  return parts.some(({ shape }) => hasSmallFromLarge(shape));
}

/** What a product comes to with its small adjustments left out, if it multiplies large tiles to one of the families. */
function familyOf(product: Shape, goal: number): Made | undefined {
  const bare = (part: Part): Part[] => {
    const { kind, parts } = part.shape;
    const isAdjusted =
      kind === 'sum' && isLarge(parts[0]!.shape) && parts[0]!.shape.value > 3 * parts[1]!.shape.value;
    if (part.inverse || (kind !== 'product' && !isAdjusted)) return [part];
    return (isAdjusted ? parts.slice(0, 1) : parts).flatMap(bare);
  };
  const parts = bare({ shape: product, inverse: false });
  const [factors = [], divisors = []] = [false, true].map((wanted) =>
    parts.flatMap(({ shape, inverse }) => (inverse === wanted ? shape.value : [])),
  );
  const value = factors.reduce((a, b) => a * b, 1) / divisors.reduce((a, b) => a * b, 1);
  const isFamily = FAMILIES.includes(value) && factors.filter((each) => each >= SMALLEST_LARGE).length > 1;
  const how = [factors.join(` ${SIGNS['*']} `), ...divisors].join(` ${SIGNS['/']} `);
  return isFamily && Math.abs(goal - value) <= LARGEST_GAP.size
    ? { value, how, from: [...factors, ...divisors] }
    : undefined;
}

/** Its `how` is of the terms' sum or, if that is negative, of its opposite. */
function sumOf(terms: Part[]): Made {
  const value = terms.reduce((sum, term) => sum + signed(term), 0);
  const ordered = terms.map((term) => signed(term) * (value < 0 ? -1 : 1)).sort((a, b) => b - a);
  const how = ordered
    .map((term, index) => (index === 0 ? term : `${SIGNS[term < 0 ? '-' : '+']} ${Math.abs(term)}`))
    .join(' ');
  return { value, how, from: ordered.map(Math.abs) };
}

function signed({ shape, inverse }: Part): number {
  return inverse ? -shape.value : shape.value;
}

function isLarge({ value }: Shape): boolean {
  return value >= SMALLEST_LARGE;
}

function isLargeTile(shape: Shape): boolean {
  return shape.kind === 'tile' && isLarge(shape);
}
