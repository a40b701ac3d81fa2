import { expect, test } from 'vitest';
import { addDays } from '../../../core/calendar.ts';
import { hashText } from '../../../core/random.ts';
import { PRESETS } from '../../../solver/dealing/recipe.ts';
import { couldDeal, YOUNG_PRESETS } from '../rules/modes.ts';
import { dailyDeal, stageDeals } from './daily.ts';
import { FIRST_PART } from './daily-parts.ts';
import { numbersJobs } from './jobs.ts';

const dates = (count) => Array.from({ length: count }, (_, day) => addDays('2027-01-01', day));
const written = (date, stage) =>
  stageDeals(date, stage).map(({ tiles, target }) => `${tiles.join(' ')} → ${target}`);
const yearOf = (stage) => hashText(String(dates(365).map((date) => written(date, stage))));

// These must never be updated: they are what players on every release are dealt.
test('the dailies of Starter and Junior are pinned', () => {
  expect(FIRST_PART).toEqual({ starter: 10, junior: 20 });
  expect(written('2026-03-08', 'starter')).toMatchInlineSnapshot(`
    [
      "1 4 3 → 8",
      "5 1 6 → 2",
      "8 8 2 → 14",
    ]
  `);
  expect(written('2026-03-08', 'junior')).toMatchInlineSnapshot(`
    [
      "5 6 2 5 → 18",
      "7 8 1 6 → 40",
      "1 5 8 10 → 43",
    ]
  `);
  expect(yearOf('starter')).toMatchInlineSnapshot(`1183230375`);
  expect(yearOf('junior')).toMatchInlineSnapshot(`-2011942224`);
});

test.each(YOUNG_PRESETS)('%s has three deals of its plain recipe, which rise in difficulty', (stage) => {
  const days = dates(60).map((date) =>
    [0, 1, 2].map((index) => numbersJobs.dailyPuzzle(date, FIRST_PART[stage] + index)),
  );
  for (const day of days) expect(new Set(day.map(({ target }) => target)).size).toBe(3);
  for (const puzzle of days.flat()) {
    expect(puzzle.custom).toEqual({ recipe: PRESETS[stage] });
    expect(couldDeal({ mode: 'custom', puzzle })).toBe(true);
  }
  const mean = (index) => days.reduce((sum, day) => sum + day[index].difficulty, 0) / days.length;
  for (const index of [1, 2]) expect(mean(index)).toBeGreaterThan(mean(index - 1) + 0.1);
});

test('the parts below 10 are the full daily’s', () => {
  const { tiles, target, custom } = numbersJobs.dailyPuzzle('2026-03-08', 1);
  expect({ tiles, target, custom }).toEqual(dailyDeal('2026-03-08', 1));
});
