import { SIGNS, type Step } from '../arithmetic.ts';
import { foldSteps } from './route.ts';
import type { Solution } from './types.ts';

/** How tightly a piece of text holds together. */
const SUM = 0;
const PRODUCT = 1;
const NUMBER = 2;

type Piece = { value: number; text: string; binding: number };

/** A solution on one line, with only the brackets that its value needs: `(100 + 3) × 75 × 6 ÷ 50 + 25`. */
export function formatExpression(solution: Solution): string {
  return foldSteps(solution, numberPiece, joinPieces).text;
}

function numberPiece(value: number): Piece {
  return { value, text: String(value), binding: NUMBER };
}

function joinPieces(left: Piece, { op, result }: Step, right: Piece): Piece {
  const binding = op === '+' || op === '-' ? SUM : PRODUCT;
  const rightBinding = op === '/' ? NUMBER : op === '+' ? SUM : PRODUCT;
  return {
    value: result,
    text: `${enclosed(left, binding)} ${SIGNS[op]} ${enclosed(right, rightBinding)}`,
    binding,
  };
}

function enclosed({ text, binding }: Piece, leastBinding: number): string {
  return binding < leastBinding ? `(${text})` : text;
}
