import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runHere } from '../../../core/jobs.ts';
import { formatStep } from '../../../solver/arithmetic.ts';
import { testShell } from '../../shell.testkit.ts';
import { loadScores } from '../progress/leaderboard.ts';
import { DEAL } from '../rules/rounds.testkit.ts';
import { scoreLines } from '../rules/score.ts';
import { numbersJobs } from '../search/jobs.ts';
import { describeNotice } from './describe.ts';
import { NumbersPlay } from './play.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

async function sitDown(deal = DEAL, shell = testShell(), origin = 'link') {
  const play = new NumbersPlay(shell, runHere(numbersJobs), { shelf: 'main' });
  play.table.setWatched(true);
  play.open({ deal, mode: 'classic', origin });
  await play.turns.settled();
  return {
    play,
    shell,
    async type(keys) {
      for (const key of keys) play.press({ '\n': 'Enter', '\b': 'Backspace' }[key] ?? key);
      await play.turns.settled();
    },
    round: () => play.table.current.value.round,
    steps: () => play.table.current.value.state.steps.map(formatStep),
    notice: () => describeNotice(play.board.notice.value),
  };
}

test.each([
  ['25*4+7', ['25 × 4 = 100', '100 + 7 = 107']],
  ['２５×４＋７', ['25 × 4 = 100', '100 + 7 = 107']],
  ['25x4 100:2 ', ['25 × 4 = 100', '100 ÷ 2 = 50']],
  ['9*2-25', ['9 × 2 = 18', '25 − 18 = 7']],
  ['7-3*4', ['7 − 3 = 4', '4 × 4 = 16']],
  ['9*-3', ['9 − 3 = 6']],
  ['9*2\b3', ['9 × 3 = 27']],
  ['9*3\b', []],
  ['3*19 ', []],
  ['7/2 +9', []],
  ['9/4 3*7', ['3 × 7 = 21']],
  ['9/43*7', ['3 × 7 = 21']],
])('typing %j makes %j', async (keys, steps) => {
  const game = await sitDown();
  await game.type(keys);
  expect(game.steps()).toEqual(steps);
});

test('digits that could go on wait 0.4 s, and an Enter just after does not accept', async () => {
  const game = await sitDown();
  await game.type('9*2');
  vi.advanceTimersByTime(399);
  expect(game.steps()).toEqual([]);
  vi.advanceTimersByTime(50);
  await game.type('\n');
  expect([game.steps(), game.round().result]).toEqual([['9 × 2 = 18'], undefined]);
  await game.type('\n');
  expect(game.round().result.ending).toBe('accept');
});

test('Enter that commits digits does nothing more', async () => {
  const game = await sitDown();
  await game.type('9*2\n');
  expect([game.steps(), game.round().result]).toEqual([['9 × 2 = 18'], undefined]);
});

test.each(['7*2\n', '7*3\n'])('%j makes a step, and only a second Enter accepts', async (keys) => {
  const game = await sitDown();
  await game.type(keys);
  expect([game.steps().length, game.round().result]).toEqual([1, undefined]);
  await game.type('\n');
  expect(game.round().result.ending).toBe('accept');
});

test('of equal tiles the made one is taken, typed or in an expression', async () => {
  const deal = { tiles: [6, 2, 3, 9, 1, 50], target: 309 };
  const [typed, written] = [await sitDown(deal), await sitDown(deal)];
  await typed.type('2*3 50*6+9');
  written.play.playExpression('2*3*50+9');
  for (const game of [typed, written]) expect(game.play.table.current.value.state.pool[0]).toBe(6);
  expect(typed.round().result.ending).toBe('exact');
});

test('when hints take the total below zero, a line brings it back', async () => {
  const game = await sitDown();
  await game.type('h9+3h\n\n');
  expect(scoreLines(game.play.table.current.value.state).filter(({ points }) => points !== 0)).toEqual([
    { name: 'proximity', points: 5 },
    { name: 'hints', points: -30 },
    { name: 'floor', points: 25 },
  ]);
  expect(game.round().result.score).toBe(0);
});

test('a finished round comes back after a reload, but not once it has been left', async () => {
  const game = await sitDown();
  await game.type('s');
  const reloaded = await sitDown(DEAL, game.shell);
  expect(reloaded.round().id).toBe(game.round().id);
  reloaded.play.table.leave();
  expect((await sitDown(DEAL, game.shell)).round().result).toBeUndefined();
});

test('a hint counts the steps to undo', async () => {
  const game = await sitDown();
  await game.type('25*9*7*4h');
  expect(game.notice()).toBe('The target is out of reach from here. Undo 2 steps.');
});

test('an expression is played whole or not at all', async () => {
  const game = await sitDown();
  expect(game.play.playExpression('25*4+7+7').ok).toBe(false);
  expect(game.steps()).toEqual([]);
  game.play.playExpression('7 + 4 x 25');
  expect(game.round().result.score).toBe(160);
});

test('the clock follows real time, however late its timer', async () => {
  const game = await sitDown();
  await game.type('25*4');
  vi.clearAllTimers();
  vi.advanceTimersByTime(121_000);
  await game.type('+7');
  expect(game.round()).toMatchObject({ elapsedMs: 120_000, result: { ending: 'timeUp', score: 93 } });
});

test('only a first attempt at a Classic deal is ranked, though all are history', async () => {
  const game = await sitDown();
  await game.type('25*4+7r25*4+7n');
  const again = await sitDown(DEAL, game.shell);
  await again.type('25*4+7');
  await (await sitDown({ tiles: [25, 4, 7], target: 107 }, game.shell)).type('25*4+7');
  await (await sitDown({ ...DEAL, target: 109 }, game.shell, 'solver')).type('25*4+9');
  expect(loadScores(game.shell.store).map(({ score }) => score)).toEqual([160]);
  expect([...game.shell.storage.rounds.records.values()].map(({ origin }) => origin)).toEqual([
    'link',
    'retry',
    'retry',
    'retry',
    'solver',
  ]);
});

test('New game pressed twice still leaves the played round to go back to', async () => {
  const game = await sitDown();
  await game.type('25*4nnb');
  expect(game.steps()).toEqual(['25 × 4 = 100']);
});

test('a round with no move is not offered again, however long it was looked at', async () => {
  const game = await sitDown();
  vi.advanceTimersByTime(60_000);
  await game.type('n');
  expect(game.play.can('resume')).toBe(false);
});

test('a round is no longer ranked once its solution could have been seen in a retry', async () => {
  const game = await sitDown();
  await game.type('9*3u');
  game.play.opener.retry(game.round());
  await game.type('sb25*4+7');
  expect([game.round().result.score, loadScores(game.shell.store)]).toEqual([160, []]);
});

test('one round in two tabs is scored once, as it first ended', async () => {
  const first = await sitDown();
  const second = await sitDown(DEAL, testShell(first.shell.storage));
  await second.type('9*3 ');
  await first.type('u25*4+7');
  await second.type('\n');
  expect(second.round()).toEqual(first.round());
  expect(loadScores(first.shell.store)).toHaveLength(1);
});

test('moves are logged only when asked', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const game = await sitDown();
  await game.type('25*4');
  vi.stubEnv('DEBUG', '1');
  await game.type('/7');
  expect(log.mock.calls).toEqual([[expect.stringContaining('"outcome":"remainder"')]]);
});
