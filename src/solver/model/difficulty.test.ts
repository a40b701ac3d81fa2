import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../dealing/generate.ts';
import { twentyFourHands } from '../deals.testkit.ts';
import { anyTiles } from '../replay.testkit.ts';
import { solve } from '../search/solve.ts';
import { chanceOf } from './chance.ts';
import { difficulties, difficulty } from './difficulty.ts';
import { appealOf } from './hands/appeal.ts';
import { HAND_MODEL } from './hands/weights.ts';
import { rankPool } from './solutions.ts';

const ofHand = (hand: number[]): number => difficulty(hand, 24, { useAll: true });

function expectRising(values: number[]): void {
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
}

/** The share of the solvable puzzles that falls in each fifth of the scale. */
function fifths(values: number[]): number[] {
  const solvable = values.filter((value) => value < 1);
  return [0, 1, 2, 3, 4].map(
    (fifth) => solvable.filter((value) => Math.floor(value * 5) === fifth).length / solvable.length,
  );
}

test('runs from 0 for a tile to 1 for no solution, in a sensible order', () => {
  const values = [
    difficulty([100, 6, 3, 2, 9, 7], 100),
    difficulty([100, 6, 3, 2, 9, 7], 600),
    difficulty([4, 7, 3, 2, 9, 25], 107),
    difficulty([1, 1, 4, 7, 10, 100], 769),
    difficulty([25, 50, 75, 100, 3, 6], 952),
    difficulty([1, 1, 2, 2, 3, 25], 947),
  ];
  expectRising(values);
  expect([values[0], values.at(-1)]).toEqual([0, 1]);
});

test('orders hands of the 24 game', () => {
  const hands = [
    [1, 1, 4, 6],
    [1, 2, 3, 4],
    [2, 5, 7, 9],
    [3, 3, 8, 8],
  ];
  expectRising(hands.map(ofHand));
});

test('counts each route of a hand once, also a division of equal numbers', () => {
  const { weights, scale } = HAND_MODEL;
  const chance = appealOf({ left: 5, op: '/', right: 5, result: 1 }, true, true, weights);
  expect(difficulty([5, 5], 1, { useAll: true })).toBeCloseTo(
    1 / (1 + Math.exp(scale.steepness * (Math.log(chance) - scale.middle))),
    9,
  );
  expect(difficulty([5], 5, { useAll: true })).toBe(0);
});

test('is 1 exactly when there is no solution, whatever the order of the numbers', () => {
  fc.assert(
    fc.property(anyTiles(6), fc.integer({ min: 1, max: 300 }), fc.boolean(), (numbers, target, useAll) => {
      const value = difficulty(numbers, target, { useAll });
      expect(value >= 0 && value < 1).toBe(solve(numbers, target, { useAll }).distance === 0);
      expect(difficulty(numbers.toReversed(), target, { useAll })).toBe(value);
    }),
    { numRuns: 200 },
  );
});

test('stays below 1 for the most forbidding solvable puzzle', () => {
  const numbers = [9973, 9967, 9949, 9941, 9931, 9929];
  expect(difficulty(numbers, solve(numbers, 777_777).value)).toBeLessThan(1);
});

test('a range gives just what each target gives alone', () => {
  const numbers = [100, 25, 8, 3, 3, 1];
  const alone = Array.from({ length: 200 }, (_, index) => difficulty(numbers, 90 + index));
  expect(difficulties(numbers, { min: 90, max: 289 })).toEqual(alone);
});

test('spreads deals and hands over the whole scale', () => {
  const deals = generate({}, { count: 500, seed: 2 });
  const ofDeals = deals.map(({ numbers, target }) => difficulty(numbers, target));
  expect(Math.min(...fifths(ofDeals), ...fifths(twentyFourHands().map(ofHand)))).toBeGreaterThan(0.1);
});

test('falls as the chance of the listed solutions rises', () => {
  const rated = generate({}, { count: 50, seed: 3 }).map(({ numbers, target }) => ({
    chance: chanceOf(rankPool(numbers, target)),
    value: difficulty(numbers, target),
  }));
  expectRising(rated.sort((a, b) => b.chance - a.chance).map(({ value }) => value));
});
