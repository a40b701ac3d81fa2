import { feltSize } from './effort.ts';
import type { Shape } from './shape.ts';

/**
 * What a piece of a solution is for. In (75 + 6) × 9 − 4, the main part is 729 and the adjustment 4;
 * the base is 81 and the multiplier 9; the anchor is 75 and the nudge 6. Anything deeper is a detail.
 */
type Role = 'whole' | 'main' | 'adjustment' | 'base' | 'multiplier' | 'anchor' | 'nudge' | 'detail';

/** Features come in groups: one for each role, one for each kind of piece in any role, and one for the plan. */
export type Group = Role | Shape['kind'] | 'plan';

type Note = (group: Group, trait: string, amount: number) => void;

/** The roles of a piece's first part and of its others. */
const ROLES_WITHIN: Record<'sum' | 'product', Partial<Record<Role, [Role, Role]>>> = {
  sum: { whole: ['main', 'adjustment'], base: ['anchor', 'nudge'] },
  product: { main: ['base', 'multiplier'] },
};
const DETAILS: [Role, Role] = ['detail', 'detail'];
export const SMALLEST_LARGE = 25;
const LARGE_TILES = ['twentyFive', 'fifty', 'seventyFive', 'hundred'];

/** Notes all that the model sees in a solution. */
export function noteFeatures(shape: Shape, note: Note): void {
  notePiece(shape, shape.kind === 'sum' ? 'whole' : 'main', note);
  notePlan(shape, note);
}

function notePiece(shape: Shape, role: Role, note: Note): void {
  const { kind, value, parts } = shape;
  note(kind, 'each', 1);
  note(role, kind, 1);
  // A last sum is the target itself, whichever way is taken.
  if (role !== 'whole') {
    note(kind, numberKind(value), 1);
    note(role, 'size', Math.log(value));
  }
  if (kind === 'tile') return;
  if (kind === 'sum') noteSum(shape, role, note);
  else noteProduct(shape, role, note);
  const [first, other] = ROLES_WITHIN[kind][role] ?? DETAILS;
  for (const part of parts) notePiece(part.shape, part === parts[0] ? first : other, note);
}

function noteSum({ value, parts }: Shape, role: Role, note: Note): void {
  let total = 0;
  let large = 0;
  let products = 0;
  for (const { shape, inverse } of parts) {
    const digit = inverse ? -(shape.value % 10) : shape.value % 10;
    const units = (total % 10) + digit;
    if (units < 0 || units > 10) note('sum', 'carry', 1);
    total += inverse ? -shape.value : shape.value;
    large += +(shape.value >= SMALLEST_LARGE);
    products += +(shape.kind === 'product');
  }
  note(role, 'extraTerms', parts.length - 2);
  note(role, 'subtracts', +parts.at(-1)!.inverse);
  note(role, 'extraLargeTerms', Math.max(large - 1, 0));
  note('sum', 'extraProducts', Math.max(products - 1, 0));
  note('sum', 'overshoot', Math.max(Math.log(parts[0]!.shape.value / value), 0));
}

function noteProduct({ value, parts }: Shape, role: Role, note: Note): void {
  let peak = 1;
  for (const { shape, inverse } of parts) {
    if (!inverse) peak *= shape.value;
  }
  const largest = parts[0]!.shape.value;
  const rest = peak / largest;
  note(role, 'extraFactors', parts.length - 2);
  note('product', 'effort', (Math.log(feltSize(largest)) * Math.log(feltSize(rest))) / 4);
  note('product', 'timesTable', +(largest <= 12 && rest <= 12));
  if (peak === value) return;
  note(role, 'divides', 1);
  note('product', 'divisorSize', Math.log(peak / value));
  note(
    'product',
    'noFactorDivides',
    +parts.every(({ shape, inverse }) => inverse || shape.value % (peak / value) !== 0),
  );
}

/** How near the first big product comes, and how plain that product is. */
function notePlan(whole: Shape, note: Note): void {
  const main = whole.kind === 'sum' ? whole.parts[0]!.shape : whole;
  const gap = Math.abs(whole.value - main.value);
  note('plan', 'gap', Math.log1p(gap));
  if (main.kind !== 'product') return;
  const base = main.parts[0]!.shape;
  const anchor = base.kind === 'sum' ? base.parts[0]!.shape : base;
  const multiplier = main.value / base.value;
  const nudge = Math.abs(base.value - anchor.value);
  note('plan', 'timesTen', +(multiplier === 10));
  note('plan', 'timesOverTen', +(multiplier > 10));
  note('plan', 'timesFourfold', +(multiplier % 4 === 0 && anchor.value % 50 === 25));
  note('plan', 'gapOverBase', +(gap > base.value));
  if (nudge === 0) return;
  const miss = Math.abs(whole.value - anchor.value * multiplier);
  note('plan', 'nudgeSize', Math.log(nudge));
  note('plan', 'nudgeGetsNearer', +(gap < miss));
  note('plan', 'nudgesLargeTile', +(anchor.kind === 'tile' && anchor.value >= SMALLEST_LARGE));
  note('plan', 'anchorMiss', Math.log1p(miss / anchor.value));
}

/** Goes by value alone, so that a 600 made earlier in the round is judged like any other. */
function numberKind(value: number): string {
  if (value <= 2) return value === 1 ? 'one' : 'two';
  if (value <= 10) return value === 10 ? 'ten' : value <= 5 ? 'threeToFive' : 'sixToNine';
  if (value % 25 === 0) {
    if (value <= 100) return LARGE_TILES[value / 25 - 1]!;
    return value % 100 === 0 ? 'hundreds' : 'quarters';
  }
  if (value % 10 === 0) return 'tens';
  if (value < SMALLEST_LARGE) return value <= 12 ? 'elevenOrTwelve' : 'teens';
  if (value % 5 === 0) return 'fives';
  return value < 112 ? 'awkward' : 'largeAwkward';
}
