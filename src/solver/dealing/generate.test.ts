import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce, everyValue } from '../brute-force.testkit.ts';
import { twentyFourHands } from '../deals.testkit.ts';
import { difficulty } from '../model/difficulty.ts';
import { dealKey } from './deal.ts';
import { inBand } from './deals.ts';
import { generate } from './generate.ts';
import { LEVELS, levelOf } from './levels.ts';
import { readRecipe, recipeParams, recipeTextIn } from './read-recipe.ts';
import { complete, fits, PRESET_NAMES } from './recipe.ts';

const keysOf = (deals) => new Set(deals.map(({ numbers, target }) => dealKey({ tiles: numbers, target })));

test.each([
  ['starter', 3, ['+', '-'], [1, 20], [2]],
  ['junior', 4, ['+', '-', '*'], [10, 100], [2, 3]],
])('%s deals what its row of the table says', (preset, count, ops, [min, max], steps) => {
  const deals = generate({ preset }, { count: 300, seed: 1 });
  expect(keysOf(deals).size).toBe(300);
  for (const { numbers, target } of deals) {
    expect([numbers.length, Math.max(...numbers) <= 10, target >= min && target <= max]).toEqual([
      count,
      true,
      true,
    ]);
    expect(steps).toContain(everyValue(numbers, { ops }).get(target));
  }
});

const anyRecipe = fc
  .record(
    {
      preset: fc.constantFrom(...PRESET_NAMES),
      tiles: fc.integer({ min: 2, max: 4 }),
      large: fc.integer({ min: 0, max: 2 }),
      small: fc.constantFrom({ min: 1, max: 6 }, { min: 20, max: 30 }),
      target: fc.constantFrom({ min: 1, max: 200 }, { min: 20, max: 9000 }),
      ops: fc.subarray(['-', '*', '/']).map((more) => ['+', ...more]),
      useAll: fc.boolean(),
    },
    { requiredKeys: ['tiles', 'target', 'large'] },
  )
  .filter(({ target, large, small }) => (target.max > 200 ? large > 0 || small?.min > 1 : large < 2));

test('any recipe deals what fits it: solvable, and never by a tile alone', () => {
  const deals = (recipe, seed) => {
    for (const { numbers, target } of generate(recipe, { count: 3, seed })) {
      const { distance, steps } = bruteForce(numbers, target, complete(recipe));
      expect([distance, numbers.includes(target)]).toEqual([0, false]);
      expect(fits(complete(recipe), { tiles: numbers, target, bestDistance: 0, par: steps })).toBe(true);
    }
  };
  fc.assert(fc.property(anyRecipe, fc.integer(), deals), { numRuns: 80 });
});

test('a recipe survives its link', () => {
  const survives = (recipe) => {
    const params = new URLSearchParams(String(new URLSearchParams(recipeParams(complete(recipe)))));
    expect(readRecipe(recipeTextIn(params)).value).toEqual(complete(recipe));
  };
  fc.assert(fc.property(anyRecipe, survives));
});

test('every hand of the 24 game can be dealt, and one more is refused', () => {
  const count = twentyFourHands().filter((hand) => everyValue(hand, { useAll: true }).has(24)).length;
  expect(keysOf(generate({ preset: '24' }, { count, seed: 5 })).size).toBe(count);
  expect(() => generate({ preset: '24' }, { count: count + 1, seed: 5 })).toThrow(
    `Only ${count} of the ${count + 1}`,
  );
});

test('a seed fixes the deals, however large it is', () => {
  const [a, b, c] = [7, 7, 7 + 2 ** 32].map((seed) => generate({}, { count: 3, seed }));
  expect([a, keysOf([...a, ...c]).size]).toEqual([b, 6]);
  expect(generate()).toHaveLength(1);
});

test('Classic’s levels are the solver’s, and Starter’s are fifths of its own deals', () => {
  for (const { numbers, target } of generate({ level: 'hard' }, { count: 5, seed: 1 }))
    expect(levelOf(difficulty(numbers, target))).toBe('hard');
  const found = (level) => {
    try {
      return generate({ preset: 'starter', level }, { count: 9999, seed: 1 });
    } catch ({ message }) {
      return Number(/\d+/.exec(message)[0]);
    }
  };
  const all = found(undefined);
  for (const level of LEVELS) expect(Math.abs(found(level) / all - 0.2), level).toBeLessThan(0.06);
});

test('a search for a band gives up after its misses, with the nearest of them', () => {
  const deals = [107, 100, 851].map((target) => ({ tiles: [6, 25, 3, 1, 100, 5], target }));
  const search = (band) => inBand(deals, complete({}), band, 2).next();
  expect(search({ min: 0, max: 1e-9 })).toEqual({ done: false, value: deals[1] });
  expect(search({ min: 0.99, max: 1 })).toEqual({ done: true, value: deals[0] });
});

test.each([
  [
    { preset: 'starter', target: { min: 500, max: 600 } },
    /No deal .* more operations, or a wider range of targets/,
  ],
  [{ ops: ['/'], useAll: true }, /letting tiles stay unused/],
  [{ tiles: 7 }, /tiles must be a whole number from 2 to 6, not 7/],
  [{ tiles: 2, large: 3 }, /large must be a whole number from 0 to 2, not 3/],
  [{ small: { min: 9, max: 2 } }, /small.max must be a whole number from 9/],
  [{ preset: 'Junior' }, /preset must be one of/],
  [{ level: 'any' }, /level must be one of/],
])('%j is refused', (recipe, message) => {
  expect(() => generate(recipe)).toThrow(RangeError);
  expect(() => generate(recipe)).toThrow(message);
});

test.each([
  [
    { targets: '10 – 100', small: '１～９', ops: '×÷' },
    { target: { min: 10, max: 100 }, small: { min: 1, max: 9 }, ops: ['*', '/'] },
  ],
  [
    { preset: 'Junior', targets: '24', ops: ' -' },
    { tiles: 4, target: { min: 24, max: 24 }, ops: ['+', '-'] },
  ],
  [{ targets: '100-10' }, /Targets: “100-10” will not do/],
  [{ small: '' }, /Small numbers: Give a range/],
  [{ ops: '' }, /at least one of/],
])('a typed recipe %j', (text, expected) => {
  const recipe = readRecipe(text);
  if (expected instanceof RegExp) expect(recipe.reason.message).toMatch(expected);
  else expect(recipe.value).toMatchObject(expected);
});
