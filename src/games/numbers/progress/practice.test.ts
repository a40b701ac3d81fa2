import { expect, test } from 'vitest';
import { settledSuccess } from '../../../../bench/simulations.ts';
import { DEAL, played } from '../rules/rounds.testkit.ts';
import { missedPuzzles, nextRepeat } from './practice.ts';
import { replayRatings, UNRATED } from './rating.ts';

const on = (day, script, origin = 'repeat') =>
  played(script, { mode: 'relaxed', date: `2026-03-${day}`, origin }).round;
const [MISS, WIN] = ['25*4 accept', '25*4 100+7'];

test('a missed puzzle returns after 1, 3 and 7 days, until it is solved unaided', () => {
  const history = [
    on('01', MISS, 'dealt'),
    on('01', WIN, 'retry'),
    on('02', MISS),
    on('05', `hint ${WIN}`),
    on('12', MISS),
    on('19', WIN),
  ];
  const dues = history.map((_, index) => missedPuzzles(history.slice(0, index + 1))[0]?.due.slice(8));
  expect(dues).toEqual(['02', '02', '05', '12', '19', undefined]);
});

test('a repeat waits for its day, its idea and its turn', () => {
  const history = [on('01', MISS, 'dealt')];
  expect(nextRepeat(history, '2026-03-01')).toBeUndefined();
  expect(nextRepeat(history, '2026-03-02', { idea: 'near' }).puzzle.target).toBe(107);
  expect(nextRepeat(history, '2026-03-02', { idea: 'factor' })).toBeUndefined();
  expect([1, 2].map((large) => nextRepeat(history, '2026-03-02', { large })?.misses)).toEqual([1, undefined]);
  const other = { ...on('02', WIN), puzzle: { ...history[0].puzzle, target: 108 } };
  expect(nextRepeat([...history, other], '2026-03-02')).toBeUndefined();
});

test('the rating rises on a win, falls on a miss, and passes over retries', () => {
  const [won, missed, ...rest] = replayRatings([
    on('01', WIN, 'dealt'),
    played(MISS, { mode: 'relaxed', origin: 'practice', deal: { ...DEAL, target: 109 } }).round,
    on('01', WIN, 'retry'),
  ]);
  expect([won.points > UNRATED.points, missed.points < won.points, rest]).toEqual([true, true, []]);
});

test.each([0.3, 0.5, 0.7, 0.9])('a player of skill %f settles at 70 to 85 percent', (skill) => {
  for (const slope of [5, 8, 16]) {
    const success = settledSuccess(skill, slope, (band, chance) => band.min + chance * (band.max - band.min));
    expect(success).toBeGreaterThan(0.7);
    expect(success).toBeLessThan(0.85);
  }
});
