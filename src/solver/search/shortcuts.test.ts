import { expect, test } from 'vitest';
import { pickSome, type Random, seededRandom } from '../../core/random.ts';
import { OPERATORS } from '../arithmetic.ts';
import { bruteForce, everyValue } from '../brute-force.testkit.ts';
import { televisionDeal } from '../deals.testkit.ts';
import { replay } from '../replay.testkit.ts';
import type { Options } from '../types.ts';
import { emptyMarks, MARK_LIMIT } from './marks.ts';
import { reachable } from './reachable.ts';
import { canReach, solve } from './solve.ts';
import { SubsetTable } from './subset-table.ts';

/** Tiles whose products fall on either side of the marks' limit, or share their low bits. */
const AWKWARD = [1, 1, 2, 3, 7, 100, 1023, 1024, 1024, 1025, 1047, 1048, 4096, 8192, 9999];

function someOptions(random: Random): Options {
  return { useAll: random(0, 2) === 0, ops: pickSome(random, OPERATORS, Math.min(random(1, 6), 4)) };
}

function somePuzzles(seed: number): { numbers: number[]; options: Options }[] {
  const random = seededRandom(seed);
  return Array.from({ length: 120 }, (_, round) => {
    const count = round % 10 < 2 ? 6 : random(3, 5);
    const tiles = round % 2 ? pickSome(random, AWKWARD, 6) : televisionDeal(random).numbers;
    return { numbers: tiles.slice(0, count), options: someOptions(random) };
  });
}

test('reachable matches a brute force, whether a range is worked backward or forward', () => {
  const ranges = [
    [1, 3],
    [24, 24],
    [95, 130],
    [100, 999],
    [1015, 1030],
    [10_370, 10_390],
    [524_280, 524_290],
    [999_900, 999_999],
  ] as const;
  for (const { numbers, options } of somePuzzles(1)) {
    const values = [...everyValue(numbers, options).keys()].sort((a, b) => a - b);
    for (const [min, max] of ranges) {
      const expected = values.filter((value) => value >= min && value <= max);
      expect(reachable(numbers, { min, max }, options), `${numbers}`).toEqual(expected);
    }
  }
});

test('solve and canReach match a brute force, on hits, near misses and far ones', () => {
  const random = seededRandom(2);
  for (const { numbers, options } of somePuzzles(2)) {
    const fewestSteps = everyValue(numbers, options);
    const values = [...fewestSteps.keys()];
    for (const value of pickSome(random, values, Math.min(values.length, 8))) {
      const target = Math.min(value + random(0, 5), 999_999);
      const distance = Math.min(...values.map((other) => Math.abs(other - target)));
      const steps = Math.min(...[-distance, distance].map((by) => fewestSteps.get(target + by) ?? Infinity));
      const solution = solve(numbers, target, options);
      expect([solution.distance, solution.steps.length], `${numbers} → ${target}`).toEqual([distance, steps]);
      expect(replay(numbers, solution.steps)).toContain(solution.value);
      if (!numbers.includes(target)) expect(canReach(numbers, target, options)).toBe(distance === 0);
    }
  }
});

test('seven tiles match a brute force', () => {
  const numbers = [25, 7, 3, 3, 2, 1, 1];
  const expected = [...everyValue(numbers).keys()].filter((value) => value >= 2000 && value <= 2600);
  expect(reachable(numbers, { min: 2000, max: 2600 })).toEqual(expected.sort((a, b) => a - b));
  const { distance, steps } = solve(numbers, 5003);
  expect({ distance, steps: steps.length }).toEqual(bruteForce(numbers, 5003));
});

test('the filter passes every value that its subset makes', () => {
  const random = seededRandom(3);
  for (let round = 0; round < 100; round++) {
    const numbers = pickSome(random, AWKWARD, random(1, 4));
    const { filter, subsets } = new SubsetTable(numbers, {});
    const key = filter.keyOf(subsets.all);
    const values = [...everyValue(numbers, { useAll: true }).keys()];
    expect(values.filter((value) => !filter.passes(key, value))).toEqual([]);
  }
});

test('no mark outlives its set, even when the stamps start over', () => {
  const { places, stamp } = emptyMarks();
  places[MARK_LIMIT - 1] = stamp;
  const later = Array.from({ length: 600 }, () => emptyMarks().stamp === places[MARK_LIMIT - 1]);
  expect(later).not.toContain(true);
});
