import type { Step } from '../../arithmetic.ts';
import { feltSize } from '../effort.ts';

/** What makes a player of the 24 game think of a step. Each is added to the logarithm of the step's appeal. */
type Weights = {
  subtract: number;
  multiply: number;
  divide: number;
  /** × 1 or ÷ 1. */
  idle: number;
  withOne: number;
  equalOperands: number;
  twoTiles: number;
  subtractFromTile: number;
  /** The last digits carry or borrow. */
  carry: number;
  /** For each unit of the logarithm of a sum, or of what is subtracted from. */
  sumSize: number;
  /** For each unit of the product of the logarithms of two factors. */
  factorSize: number;
  /** For each unit of the logarithm of the number of last steps that the same tiles offer. */
  distractions: number;
};

/** `scale` is a logistic curve over the logarithm of a hand's chance, which gives 0.5 at `middle`. */
export type HandModel = { weights: Weights; scale: { middle: number; steepness: number } };

/** How readily a person makes this step, relative to others. `left` is the larger operand. */
export function appealOf(step: Step, leftIsTile: boolean, rightIsTile: boolean, weights: Weights): number {
  const { left, op, right, result } = step;
  let score = (right === 1 ? weights.withOne : 0) + (left === right ? weights.equalOperands : 0);
  if (right === 1 && (op === '*' || op === '/')) return Math.exp(score + weights.idle);
  if (leftIsTile && rightIsTile) score += weights.twoTiles;

  // A subtraction is scored as the addition that it undoes, and a division as the multiplication.
  const [other, whole] = op === '+' || op === '*' ? [left, result] : [result, left];
  if (op === '+' || op === '-') {
    score += weights.sumSize * logSize(whole);
    if ((other % 10) + (right % 10) >= 10) score += weights.carry;
    if (op === '-') score += weights.subtract + (leftIsTile ? weights.subtractFromTile : 0);
  } else {
    score += weights.factorSize * logSize(other) * logSize(right);
    score += op === '*' ? weights.multiply : weights.divide;
  }
  return Math.exp(score);
}

function logSize(value: number): number {
  return Math.log(feltSize(value));
}
