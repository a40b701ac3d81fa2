import fc from 'fast-check';
import { expect } from 'vitest';
import type { Step } from './arithmetic.ts';

/** Small tiles give repeats and exact divisions; large ones give overflow. */
const anyTile = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 1, max: 10 }) },
  { weight: 2, arbitrary: fc.constantFrom(25, 50, 75, 100) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 9999 }) },
);

export function anyTiles(maxLength: number): fc.Arbitrary<number[]> {
  return fc.array(anyTile, { minLength: 1, maxLength, size: 'max' });
}

/** Plays the steps, failing the test on any that is untrue or uses a number it lacks. Gives the pool left. */
export function replay(numbers: readonly number[], steps: Step[]): number[] {
  const pool = [...numbers];
  for (const { left, op, right, result } of steps) {
    for (const operand of [left, right]) {
      expect(pool).toContain(operand);
      pool.splice(pool.indexOf(operand), 1);
    }
    const [a, b, c] = [BigInt(left), BigInt(right), BigInt(result)];
    const isTrue = { '+': a + b === c, '-': a - b === c, '*': a * b === c, '/': a === b * c }[op];
    expect(isTrue && result > 0 && Number.isSafeInteger(result), `${left} ${op} ${right} = ${result}`).toBe(
      true,
    );
    pool.push(result);
  }
  return pool;
}
