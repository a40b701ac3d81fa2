import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce, everyValue } from '../brute-force.testkit.ts';
import { difficulty } from '../model/difficulty.ts';
import { solutions } from '../model/solutions.ts';
import { anyTiles, replay } from '../replay.testkit.ts';
import { reachable } from './reachable.ts';
import { canReach, solve } from './solve.ts';

const anyOptions = fc.record({
  useAll: fc.boolean(),
  ops: fc.subarray(['+', '-', '*', '/'], { minLength: 1 }),
});

test('every function keeps to the operations allowed, and matches a brute force', () => {
  const agrees = (numbers, target, options) => {
    const values = everyValue(numbers, options);
    const inRange = [...values.keys()].filter((value) => value <= 300).sort((a, b) => a - b);
    expect(reachable(numbers, { min: 1, max: 300 }, options)).toEqual(inRange);
    const all = solutions(numbers, target, options);
    expect([all.length > 0, difficulty(numbers, target, options) < 1]).toEqual(
      Array(2).fill(values.has(target)),
    );
    if (!numbers.includes(target)) expect(canReach(numbers, target, options)).toBe(values.has(target));
    if (values.size === 0)
      return void expect(() => solve(numbers, target, options)).toThrow(/cannot all be used/);
    const best = solve(numbers, target, options);
    expect({ distance: best.distance, steps: best.steps.length }).toEqual(
      bruteForce(numbers, target, options),
    );
    for (const { steps, value } of [best, ...all.slice(0, 5)]) {
      expect(steps.filter(({ op }) => !options.ops.includes(op))).toEqual([]);
      expect(replay(numbers, steps)).toContain(value);
    }
  };
  fc.assert(fc.property(anyTiles(5), fc.integer({ min: 1, max: 40 }), anyOptions, agrees), { numRuns: 700 });
  for (const ops of [
    ['+', '-'],
    ['*', '-'],
    ['/', '+'],
  ])
    agrees([100, 75, 8, 4, 3, 1], 293, { ops });
});

test.each([[[]], [['x']], ['+-'], [null]])('ops of %j are refused', (ops) => {
  for (const call of [solve, solutions, difficulty])
    expect(() => call([1, 2], 3, { ops })).toThrow(RangeError);
  expect(() => reachable([1, 2], { min: 1, max: 3 }, { ops })).toThrow(/ops must list/);
});
