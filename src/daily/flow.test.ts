import { expect, test, vi } from 'vitest';
import { runHere } from '../core/jobs.ts';
import { playDaily } from '../games/numbers/play/daily-play.ts';
import { dailyDeal, stageDeals } from '../games/numbers/search/daily.ts';
import { numbersJobs } from '../games/numbers/search/jobs.ts';
import { dailyRun } from '../games/recall/play/daily-run.ts';
import { exported, imported, testShell } from '../games/shell.testkit.ts';
import { editionNamed, FULL } from './editions.ts';
import { DailyFlow } from './flow.ts';

const DAY = '2026-03-08';

async function openDaily(shell, edition = FULL, part = undefined) {
  const flow = new DailyFlow(shell.history, { date: DAY, edition });
  const play = playDaily(shell, runHere(numbersJobs), await flow.start(edition.parts[part]), flow);
  const type = async (keys) => {
    for (const key of keys) play.press(key);
    await play.turns.settled();
  };
  await type('');
  return { flow, play, type, round: () => play.table.current.value.round };
}

test('a whole day is played with no screen: five puzzles in order, then the end, which offers the run', async () => {
  const shell = testShell();
  const { flow, play: puzzles, type, round } = await openDaily(shell);
  for (const part of [0, 1, 2, 3, 4]) {
    await type('n');
    expect(round()).toMatchObject({ daily: { date: DAY, part }, puzzle: dailyDeal(DAY, part) });
    await type('s');
    puzzles.answer(true);
    await type('n');
  }
  expect([flow.part, flow.end.offer.number]).toEqual([undefined, 5]);
  const { play, start } = dailyRun(shell, await flow.open(5), flow, vi.fn());
  await start();
  play.table.play({ type: 'quit' });
  expect([await flow.advance(), flow.end.offer]).toEqual([undefined, undefined]);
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
  const flow = new DailyFlow(shell.history, { date: DAY, edition: FULL });
  const { play, start } = dailyRun(shell, await flow.open(5), flow, vi.fn());
  await start();
  play.table.play({ type: 'quit' });
  expect((await flow.advance()).daily.part).toBe(0);
  expect((await flow.open(5)).finished).toMatchObject({ game: 'recall' });
});

test('a child’s day is three puzzles with no clock, and a backup keeps them apart from the full daily', async () => {
  const shell = testShell();
  const junior = editionNamed('junior');
  const { flow, play, type, round } = await openDaily(shell, junior);
  for (const deal of stageDeals(DAY, 'junior')) {
    expect(round()).toMatchObject({ mode: 'custom', origin: 'daily', puzzle: deal });
    expect(round().puzzle.custom.seconds).toBeUndefined();
    await type('s');
    play.answer(true);
    await type('n');
  }
  expect(flow.end).toMatchObject({ left: [], offer: undefined });

  const restored = testShell();
  await imported(restored, await exported(shell));
  expect((await openDaily(restored, junior, 2)).round()).toEqual(round());
  const full = (await openDaily(restored)).round();
  expect([full.daily.part, full.result]).toEqual([0, undefined]);
});

test('a finished part opens on a further try that is under way, and otherwise on its best round', async () => {
  const shell = testShell();
  const { play, type, round } = await openDaily(shell);
  await type(['Enter']);
  play.answer(true);
  const { id, mode, puzzle, daily } = round();
  const reopened = async () => (await openDaily(testShell(shell.storage), FULL, 0)).round();
  const tryFurther = () => play.table.begin({ mode, puzzle, daily, origin: 'retry', continues: id });

  tryFurther();
  await type('50*2');
  const best = round().id;
  expect(await reopened()).toMatchObject({ id: best, moves: [{ type: 'step' }] });
  play.use('accept');
  await play.settled();

  tryFurther();
  expect((await reopened()).id).toBe(round().id);
  play.table.play({ type: 'accept' });
  await vi.waitFor(async () => expect(await shell.history.summaries()).toHaveLength(3));
  expect(await reopened()).toMatchObject({ id: best, result: { score: 2 } });
});
