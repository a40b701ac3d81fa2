import { expect, test } from 'vitest';
import { played } from '../games/numbers/rules/rounds.testkit.ts';
import { ownDailyDay as streakDay } from '../storage/history.ts';
import { dayResult, shareText, streak } from './day.ts';

const DAY = '2026-03-08';
const part = (number, script, finishedAt, date = DAY) =>
  played(script, { mode: 'relaxed', date, daily: { date: DAY, part: number }, finishedAt }).round;

test('the first result of a part stands, and the share text holds only stars', () => {
  const day = dayResult([part(0, '25*4 100+7', 2), part(0, '25*4 accept', 1), part(2, '25*4 100+7', 3)], DAY);
  expect([day.stars, day.next]).toEqual([5, 1]);
  expect(shareText(day, DAY)).toBe('Zihin 2026-03-08\n★★☆ ··· ★★★ ··· ···  5/15');
});

test('a streak lasts through today, and breaks on a day missed', () => {
  const days = new Set(['2026-03-05', '2026-03-07', '2026-03-08']);
  expect(['2026-03-08', '2026-03-09', '2026-03-10'].map((today) => streak(days, today))).toEqual([2, 2, 0]);
});

test('the archive adds nothing to a streak', () => {
  expect([part(0, 'accept', 1), part(0, 'accept', 1, '2026-03-09')].map(streakDay)).toEqual([DAY, undefined]);
});
