import { expect, test } from 'vitest';
import { PRESETS } from '../../../solver/dealing/recipe.ts';
import { explain } from '../../../solver/model/explain.ts';
import { dealAnother } from './deal.ts';
import { findMethods } from './methods.ts';

test.each([
  [[75, 4, 10, 2, 7, 10], 795, ['split', 'twoProducts', 'pastTen']],
  // An idea comes twice only by way of another landmark.
  [[75, 100, 50, 25, 8, 6], 674, ['setAside', 'setAside']],
  // The same sum in another order is no other method.
  [[10, 5, 4], 19, ['addUp']],
])('%j make %i by %j', (tiles, target, ideas) => {
  expect(findMethods(tiles, target, {}).map(({ idea }) => idea.name)).toEqual(ideas);
});

test.each(['countdown', 'junior', '24'])(
  'in %s, each method is as near as can be, by a landmark of its own',
  (preset) => {
    const recipe = PRESETS[preset];
    for (let seed = 0; seed < 20; seed++) {
      const { tiles, target, bestDistance } = dealAnother(recipe, [], seed);
      const methods = findMethods(tiles, target, recipe);
      expect(methods[0].way).toEqual(explain(tiles, target, recipe).solution);
      expect(new Set(methods.map(({ idea }) => idea?.landmark.how)).size).toBe(methods.length);
      for (const { way } of methods) {
        expect(Math.abs(way.value - target)).toBe(bestDistance);
        expect(recipe.ops).toEqual(expect.arrayContaining(way.steps.map(({ op }) => op)));
      }
    }
  },
);
