import Fraction from 'fraction.js';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Exact, Operator } from '../arithmetic.ts';
import type { Arithmetic } from '../expression/working.ts';

const METHODS = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' } as const;
const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);

/** The arithmetic of school: every step is taken as written, unless it divides by zero. */
export const FRACTIONS: Arithmetic<Exact> = {
  isPositive: false,
  calculate(left, op, right) {
    // Most steps are in whole numbers, which need no big integers.
    const whole = typeof left === 'number' && typeof right === 'number' && wholeResult(left, op, right);
    if (whole) return ok(whole);
    const result = calculate(new Fraction(left), op, new Fraction(right));
    return result.ok ? ok(written(result.value)) : result;
  },
};

function wholeResult(left: number, op: Operator, right: number): number | undefined {
  if (op === '/') return left % right === 0 ? left / right : undefined;
  const result = op === '+' ? left + right : op === '-' ? left - right : left * right;
  return Number.isSafeInteger(result) ? result : undefined;
}

export function calculate(
  left: Fraction,
  op: Operator,
  right: Fraction,
): Result<Fraction, 'byZero' | 'tooLarge'> {
  if (op === '/' && right.n === 0n) return refuse('byZero');
  const result = left[METHODS[op]](right);
  return result.n > LARGEST && result.n > LARGEST * result.d ? refuse('tooLarge') : ok(result);
}

export function written({ s: sign, n: numerator, d: denominator }: Fraction): Exact {
  return denominator === 1n ? Number(sign * numerator) : `${sign * numerator}/${denominator}`;
}
