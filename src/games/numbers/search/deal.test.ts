import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../core/calendar.ts';
import { hashText } from '../../../core/random.ts';
import { bruteForce } from '../../../solver/brute-force.testkit.ts';
import { bandOf, LEVELS, levelOf } from '../../../solver/dealing/levels.ts';
import { IDEAS } from '../../../solver/model/idea-names.ts';
import { dailyDeal } from './daily.ts';
import { analyse, dealPuzzle } from './deal.ts';
import { largeFor } from './examples.ts';

const forSeeds = (numRuns, check) => fc.assert(fc.property(fc.integer(), check), { numRuns });

test('a Classic deal is fair, and its par is true', () => {
  forSeeds(8, (seed) => {
    const { tiles, target, par } = dealPuzzle({ mode: 'classic' }, seed);
    expect(tiles.filter((tile) => tile <= 10)).toHaveLength(5);
    expect(tiles.filter((tile) => [25, 50, 75, 100].includes(tile))).toHaveLength(1);
    expect(target >= 100 && target <= 999 && tiles.every((tile) => Math.abs(tile - target) > 10)).toBe(true);
    expect(par).toBeGreaterThanOrEqual(2);
    expect(bruteForce(tiles, target)).toEqual({ distance: 0, steps: par });
  });
});

test.each([0, 1, 2, 3, 4])('Countdown deals %i large tiles from the television set', (large) => {
  forSeeds(5, (seed) => {
    const { tiles } = dealPuzzle({ mode: 'countdown', large }, seed);
    expect([tiles.length, tiles.filter((tile) => tile >= 25).length]).toEqual([6, large]);
    for (const tile of tiles)
      expect(tiles.filter((other) => other === tile).length).toBeLessThanOrEqual(tile > 10 ? 1 : 2);
  });
});

test('a hand of 24 can be solved with all four numbers', () => {
  forSeeds(30, (seed) => {
    const { tiles } = dealPuzzle({ mode: '24' }, seed);
    expect(Math.max(...tiles)).toBeLessThanOrEqual(13);
    expect(bruteForce(tiles, 24, { useAll: true })).toEqual({ distance: 0, steps: 3 });
  });
});

test.each(LEVELS)('a deal can be had at the level %s', (level) => {
  for (const mode of ['relaxed', '24']) {
    forSeeds(4, (seed) => levelOf(dealPuzzle({ mode, band: bandOf(level) }, seed).difficulty) === level);
  }
});

// The search for a band knows nothing of ideas, so they take the two ends of the scale by turns.
test.each(IDEAS)('a deal can be had for the idea %s, even at an end of the scale', (idea) => {
  const band = IDEAS.indexOf(idea) % 2 ? { min: 0, max: 0.08 } : { min: 0.92, max: 1 };
  expect(dealPuzzle({ mode: 'relaxed', band, idea, large: largeFor(idea) }, 1).idea).toBe(idea);
});

const daily = (date) => [0, 1, 2, 3, 4].map((part) => dailyDeal(date, part));
const written = (date) => daily(date).map(({ tiles, target }) => `${tiles.join(' ')} → ${target}`);

// These must never be updated: they are what players on every release are dealt.
test('the daily is pinned', () => {
  expect(written('2026-03-08')).toMatchInlineSnapshot(`
    [
      "3 3 2 10 8 50 → 104",
      "8 3 3 8 7 50 → 315",
      "3 7 6 2 5 100 → 628",
      "4 8 5 8 9 50 → 969",
      "5 10 2 6 1 75 → 939",
    ]
  `);
  const weekly = Array.from({ length: 60 }, (_, week) => written(addDays('2026-12-25', week * 7)));
  expect(hashText(String(weekly))).toMatchInlineSnapshot(`579535138`);
});

test('the daily rises in difficulty', () => {
  const days = Array.from({ length: 20 }, (_, day) =>
    daily(addDays('2027-01-01', day)).map((deal) => analyse(deal, 'relaxed')),
  );
  const means = [0, 1, 2, 3, 4].map(
    (part) => days.reduce((sum, day) => sum + day[part].difficulty, 0) / days.length,
  );
  for (const part of [1, 2, 3, 4]) expect(means[part]).toBeGreaterThan(means[part - 1] + 0.05);
  for (const day of days) expect(day.map(({ par }) => par)).toEqual([2, 3, 3, 4, 5]);
});
