import { describe, expect, test } from 'vitest';
import { played } from '../games/numbers/rules/rounds.testkit.ts';
import { ownDailyDay as streakDay } from '../storage/history.ts';
import { dayResult, playedOn, shareText, streak } from './day.ts';
import { EDITIONS, editionNamed, FULL } from './editions.ts';

const DAY = '2026-03-08';
const NOON = new Date(2026, 2, 8, 12).getTime();
const STARTER = editionNamed('starter');
const [EXACT, NEAR, NOTHING] = ['25*4 100+7', '25*4 accept', 'accept'];

const part = (number, script, finishedAt, fields = {}) =>
  played(script, { mode: 'relaxed', date: DAY, daily: { date: DAY, part: number }, finishedAt, ...fields })
    .round;
const resultOf = (rounds, edition = FULL) => dayResult(rounds, { date: DAY, edition });

test('the first result of a part stands, and the share text holds only stars', () => {
  const day = resultOf([part(0, EXACT, 2), part(0, NEAR, 1), part(2, EXACT, 3)]);
  expect([day.stars, day.left.map(({ number }) => number)]).toEqual([5, [1, 3, 4]]);
  expect(shareText(day)).toBe('Zihin 2026-03-08\n★★☆ ··· ★★★ ··· ···  5/15');
});

test('every daily keeps its stored numbers, and no two share one', () => {
  expect(EDITIONS.map(({ stage, parts }) => `${stage} ${parts.map(({ number }) => number)}`)).toEqual([
    'starter 10,11,12',
    'junior 20,21,22',
    'full 0,1,2,3,4,5',
  ]);
});

test('two dailies played on one day keep their own results', () => {
  const rounds = [part(0, NEAR, 1), part(11, EXACT, 2)];
  expect(playedOn(rounds, DAY, FULL).map(shareText)).toEqual([
    'Zihin 2026-03-08\n★★☆ ··· ··· ··· ···  2/15',
    'Zihin Starter 2026-03-08\n··· ★★★ ···  3/9',
  ]);
  expect(playedOn(rounds, DAY, STARTER).map(({ stars }) => stars)).toEqual([3, 2]);
  expect(resultOf(rounds, editionNamed('junior')).isBegun).toBe(false);
});

describe('a further try', () => {
  const first = part(0, NEAR, NOON, { id: 'first' });
  const further = (script, fields = {}) =>
    part(0, script, NOON + 1, { id: 'further', origin: 'retry', continues: 'first', ...fields });

  test.each([
    ['that is better', further(EXACT), 'further'],
    ['that is as good', further(NEAR), 'further'],
    ['that ends in the same instant', further(EXACT, { id: 'a', finishedAt: NOON }), 'a'],
    ['that is worse', further(NOTHING), 'first'],
    ['after the answer was seen', further(EXACT, { shownOn: DAY }), 'first'],
    ['on the next day', further(EXACT, { finishedAt: NOON + 86_400_000 }), 'first'],
    ['at another device’s later first attempt', further(EXACT, { continues: 'other' }), 'first'],
  ])('%s leaves the right round standing', (_, round, id) => {
    expect(resultOf([round, first]).parts[0].round.id).toBe(id);
  });

  test('is not undone by a worse one after it', () => {
    const worse = further(NEAR, { id: 'worse', finishedAt: NOON + 2 });
    expect(resultOf([first, further(EXACT), worse]).stars).toBe(3);
  });

  test('improves an earlier day on the day it was caught up, and adds no streak', () => {
    const earlier = { daily: { date: '2026-03-01', part: 0 } };
    const rounds = [{ ...first, ...earlier }, further(EXACT, earlier)];
    expect(dayResult(rounds, { date: '2026-03-01', edition: FULL }).stars).toBe(3);
    expect(rounds.map(streakDay)).toEqual([undefined, undefined]);
  });
});

test('a streak lasts through today, and breaks on a day missed', () => {
  const days = new Set(['2026-03-05', '2026-03-07', '2026-03-08']);
  expect(['2026-03-08', '2026-03-09', '2026-03-10'].map((today) => streak(days, today))).toEqual([2, 2, 0]);
});

test('any stage feeds the streak, and the archive adds nothing to it', () => {
  const rounds = [part(0, NOTHING, 1), part(20, NOTHING, 1), part(0, NOTHING, 1, { date: '2026-03-09' })];
  expect(rounds.map(streakDay)).toEqual([DAY, DAY, undefined]);
});
