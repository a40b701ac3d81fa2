import { expect, test, vi } from 'vitest';
import { runHere } from '../core/jobs.ts';
import { playDaily } from '../games/numbers/play/daily-play.ts';
import { dailyDeal } from '../games/numbers/search/daily.ts';
import { numbersJobs } from '../games/numbers/search/jobs.ts';
import { dailyRun } from '../games/recall/play/daily-run.ts';
import { testShell } from '../games/shell.testkit.ts';
import { DailyFlow, readRequest } from './flow.ts';

const DAY = '2026-03-08';

test.each([
  [null, undefined, { value: { date: DAY } }],
  [null, '2026-03-07', { value: { date: '2026-03-07' } }],
  ['2026-01-01', '2026-03-07', { value: { date: '2026-01-01' } }],
  ['2026-03-09', undefined, { reason: expect.stringContaining('not out yet') }],
  ['2026-02-30', undefined, { reason: expect.stringContaining('is not a date') }],
])('asking for %s with %s under way gives %j', (asked, underWay, result) => {
  expect(readRequest({ date: asked, part: null }, underWay, DAY)).toMatchObject(result);
});

async function openDaily(shell) {
  const flow = new DailyFlow(shell.history, DAY);
  const play = playDaily(shell, runHere(numbersJobs), await flow.advance(), flow);
  const type = async (keys) => {
    for (const key of keys) play.press(key);
    await play.turns.settled();
  };
  await type('');
  return { flow, play, type, round: () => play.table.current.value.round };
}

test('a whole day is played with no screen: five puzzles in order, then the run', async () => {
  const shell = testShell();
  const { flow, play: puzzles, type, round } = await openDaily(shell);
  for (const part of [0, 1, 2, 3, 4]) {
    await type('n');
    expect(round()).toMatchObject({ daily: { date: DAY, part }, puzzle: dailyDeal(DAY, part) });
    await type('s');
    puzzles.answer(true);
    await type('n');
  }
  const { play, start } = dailyRun(shell, flow.current.value, flow, vi.fn());
  await start();
  play.table.play({ type: 'quit' });
  expect([await flow.advance(), flow.current.value]).toEqual([undefined, 'done']);
});

test('a puzzle under way is taken up where it stands', async () => {
  const shell = testShell();
  const first = await openDaily(shell);
  await first.type('50*2');
  expect((await openDaily(testShell(shell.storage))).round()).toEqual(first.round());
});

test.each([['Enter'], ['s']])(
  '%s on an untouched puzzle asks, and no means that nothing changes',
  async (key) => {
    const { play, type, round } = await openDaily(testShell());
    await type([key]);
    expect(play.question.value).toBeDefined();
    play.answer(false);
    expect([play.question.value, round().moves]).toEqual([undefined, []]);
  },
);

test('parts are played in any order, and the day goes on to those left', async () => {
  const shell = testShell();
  const flow = new DailyFlow(shell.history, DAY);
  const { play, start } = dailyRun(shell, await flow.open(5), flow, vi.fn());
  await start();
  play.table.play({ type: 'quit' });
  expect((await flow.advance()).daily.part).toBe(0);
  expect((await flow.open(5)).finished).toMatchObject({ game: 'recall' });
});
