import { expect, test } from 'vitest';
import { dealKey } from '../../../../solver/dealing/deal.ts';
import { complete } from '../../../../solver/dealing/recipe.ts';
import { difficulty } from '../../../../solver/model/difficulty.ts';
import { answerKey, dealSheet } from '../../search/sheets.ts';
import { readSheetLink, sheetLink } from './sheet.ts';

const read = (query) => readSheetLink(new URLSearchParams(query));

test('a sheet’s puzzles are distinct and rise, its key keeps to the recipe, and its link holds it', () => {
  const recipe = complete({ preset: 'junior', ops: ['+', '*'], level: 'hard' });
  const deals = dealSheet(recipe, 60, 1).value;
  const ratings = deals.map(({ tiles, target }) => difficulty(tiles, target, recipe));
  expect([new Set(deals.map(dealKey)).size, ratings]).toEqual([60, ratings.toSorted((a, b) => a - b)]);
  const key = answerKey(deals, recipe);
  expect(key.map(({ value }) => value)).toEqual(deals.map(({ target }) => target));
  expect(new Set(key.flatMap(({ steps }) => steps.map(({ op }) => op)))).toEqual(new Set(recipe.ops));
  const sheet = { recipe, deals, title: '4/B & <i>Ö</i>?', withKey: false };
  expect(read(sheetLink(sheet).split('?')[1]).value).toEqual({ ...sheet, count: 60 });
});

test.each([
  ['count=61', /1 to 60 puzzles, not “61”/],
  ['preset=senior', /Recipe: “senior” will not do/],
  ['puzzles=1.2.3-6_1.x-3', /Puzzle 2: “x” is not a whole number/],
  [`puzzles=${Array(61).fill('1.2-3').join('_')}`, /not “61”/],
])('the link %s is refused', (query, message) => {
  expect(read(query).reason).toMatch(message);
});
