import { SIGNS } from '../arithmetic.ts';
import type { Solution } from './types.ts';

/** How tightly a piece of text holds together. */
const SUM = 0;
const PRODUCT = 1;
const NUMBER = 2;

type Piece = { value: number; text: string; binding: number };

/** A solution on one line, with only the brackets that its value needs: `(100 + 3) × 75 × 6 ÷ 50 + 25`. */
export function formatExpression({ value, steps }: Solution): string {
  const made: Piece[] = [];

  /** Whatever no earlier step made is a tile. */
  function take(wanted: number, leastBinding: number): string {
    const index = made.findLastIndex((piece) => piece.value === wanted);
    if (index < 0) return String(wanted);
    const { text, binding } = made.splice(index, 1)[0]!;
    return binding < leastBinding ? `(${text})` : text;
  }

  for (const { left, op, right, result } of steps) {
    const binding = op === '+' || op === '-' ? SUM : PRODUCT;
    const rightBinding = op === '/' ? NUMBER : op === '+' ? SUM : PRODUCT;
    made.push({
      value: result,
      text: `${take(left, binding)} ${SIGNS[op]} ${take(right, rightBinding)}`,
      binding,
    });
  }
  return take(value, SUM);
}
