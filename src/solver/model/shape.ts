import type { Operator, Step } from '../arithmetic.ts';
import type { Tree } from '../tree.ts';
import { fingerprint } from './fingerprint.ts';

type Kind = 'tile' | 'sum' | 'product';

/** A term of a sum or a factor of a product; `inverse` if it is subtracted or divided by. */
export type Part = { shape: Shape; inverse: boolean };

/**
 * A solution without its order and grouping: no sum is a term of a sum, and no product a factor of a product.
 * A tile has no parts. Those that are added or multiplied come first, and within each group the largest.
 */
export type Shape = {
  kind: Kind;
  value: number;
  parts: Part[];
  /** Equal for equal shapes. It is the sum of the parts' fingerprints, so that of a join is known without making it. */
  id: number;
  /** The id with every part turned over. */
  inverseId: number;
  /** These two are worked out when first needed. */
  essence: Shape | undefined;
  spelling: string | undefined;
};

const SALTS = { tile: 1, sum: 3, product: 5 };

export function tileShape(value: number): Shape {
  const id = fingerprint(value, SALTS.tile);
  return { kind: 'tile', value, parts: [], id, inverseId: id, essence: undefined, spelling: undefined };
}

export function joinShapes(left: Shape, { op, result }: Step, right: Shape): Shape {
  return chain(kindOf(op), result, [
    { shape: left, inverse: false },
    { shape: right, inverse: isInverse(op) },
  ]);
}

/** The id that `joinShapes` would give. */
export function joinedId(left: Shape, op: Operator, right: Shape): number {
  const kind = kindOf(op);
  return shareOf(kind, left, false) + shareOf(kind, right, isInverse(op));
}

export function shapeOf({ value, made }: Tree): Shape {
  return made ? joinShapes(shapeOf(made.left), made.step, shapeOf(made.right)) : tileShape(value);
}

/** Opens the brackets of sums within a sum, or products within a product, and sorts the parts. */
export function chain(kind: Kind, value: number, nested: Part[]): Shape {
  if (nested.length === 1) return nested[0]!.shape;
  const parts: Part[] = [];
  let id = 0;
  let inverseId = 0;
  for (const part of nested) {
    const { shape, inverse } = part;
    id += shareOf(kind, shape, inverse);
    inverseId += shareOf(kind, shape, !inverse);
    if (shape.kind !== kind) insert(parts, part);
    else
      for (const inner of shape.parts)
        insert(parts, inverse ? { shape: inner.shape, inverse: !inner.inverse } : inner);
  }
  return { kind, value, parts, id, inverseId, essence: undefined, spelling: undefined };
}

/** For so few parts this is several times faster than `sort`. */
function insert(parts: Part[], part: Part): void {
  let place = parts.length;
  for (; place > 0 && precedes(part, parts[place - 1]!); place--) parts[place] = parts[place - 1]!;
  parts[place] = part;
}

function precedes(a: Part, b: Part): boolean {
  if (a.inverse !== b.inverse) return b.inverse;
  return (
    (a.shape.value - b.shape.value ||
      b.shape.parts.length - a.shape.parts.length ||
      a.shape.id - b.shape.id) > 0
  );
}

/** What a shape adds to the id of a sum or product that takes it in. */
function shareOf(kind: Kind, shape: Shape, inverse: boolean): number {
  if (shape.kind === kind) return inverse ? shape.inverseId : shape.id;
  return fingerprint(shape.id, SALTS[kind] + +inverse);
}

function kindOf(op: Operator): Kind {
  return op === '+' || op === '-' ? 'sum' : 'product';
}

function isInverse(op: Operator): boolean {
  return op === '-' || op === '/';
}
