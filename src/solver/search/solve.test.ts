import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce } from '../brute-force.testkit.ts';
import { formatExpression } from '../expression/format.ts';
import { replay } from '../replay.testkit.ts';
import type { Options } from '../types.ts';
import { solve, solvePool } from './solve.ts';

function expectBest(numbers: readonly number[], target: number, options: Options = {}): void {
  const { value, distance, steps } = solvePool(numbers, target, options);
  expect({ distance, steps: steps.length }).toEqual(bruteForce(numbers, target, options));
  expect(Math.abs(value - target)).toBe(distance);
  expect(replay(numbers, steps)).toContain(value);
}

test.each([
  [[1, 1, 4, 7, 10, 100], 769, 769, 3],
  [[6, 25, 3, 1, 100, 5], 851, 851, 4],
  [[1, 1, 2, 2, 3, 25], 947, 675, 5],
  [[25, 50, 75, 100, 3, 6], 952, 952, 5],
  [[100, 75, 50, 25, 9, 8], 998, 997, 3],
  [[4, 100], 100, 100, 0],
  [[7], 999_999, 7, 0],
])('%j → %i gives %i in %i steps', (numbers, target, value, steps) => {
  const solution = solve(Object.freeze(numbers), target);
  expect([solution.value, solution.steps.length]).toEqual([value, steps]);
  expect(replay(numbers, solution.steps)).toContain(value);
});

test.each([
  [[4, 7, 3, 2, 9, 25], 107, '25 × 4 + 7'],
  [[100, 6, 3, 67, 9], 603, '67 × 9'],
  [[100, 6, 3, 61, 10, 7], 603, '100 × 6 + 3'],
])('%j → %i prefers %s', (numbers, target, expression) => {
  expect(formatExpression(solve(numbers, target))).toBe(expression);
});

describe('matches a brute force', () => {
  test.each([
    [[1, 1, 2, 2, 3, 3, 25], 998],
    [[1, 1, 1, 1, 2, 2, 2, 50], 1999],
    [[8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192], 999_999],
    [[9999, 9999, 9999, 9999, 9998, 9998, 9998], 500_000],
  ])('on %j → %i', (numbers, target) => {
    expectBest(numbers, target);
    expectBest(numbers, target, { useAll: true });
  });

  test('on pools at the edge of the safe integers', () => {
    const edge = fc.constantFrom(
      1,
      2,
      3,
      2 ** 26,
      2 ** 32,
      2 ** 52,
      2 ** 52 + 1,
      2 ** 53 - 2,
      2 ** 53 - 1,
      3 ** 33,
    );
    const pools = fc.array(edge, { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(pools, fc.integer({ min: 1, max: 30 }), fc.boolean(), (pool, target, useAll) =>
        expectBest(pool, target, { useAll }),
      ),
      { numRuns: 300 },
    );
  });
});

test('solves eight different numbers, and a small puzzle after them', () => {
  const numbers = [100, 75, 50, 25, 9, 8, 7, 6];
  expect(replay(numbers, solve(numbers, 999_983).steps)).toContain(999_983);
  expect(solve([25, 4, 7], 107).steps).toHaveLength(2);
});
