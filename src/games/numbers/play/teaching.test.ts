import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runHere } from '../../../core/jobs.ts';
import { levelOf } from '../../../solver/dealing/levels.ts';
import { PRESETS } from '../../../solver/dealing/recipe.ts';
import { testShell } from '../../shell.testkit.ts';
import { replayRatings } from '../progress/rating.ts';
import { gameOf } from '../rules/modes.ts';
import { DEAL } from '../rules/rounds.testkit.ts';
import { findHint } from '../search/hint.ts';
import { numbersJobs } from '../search/jobs.ts';
import { describeNotice, describeStanding } from './describe.ts';
import { readLink } from './link.ts';
import { NumbersPlay } from './play.ts';
import { playDue, playPractice } from './practice-play.ts';
import { remarksOn } from './remarks.ts';
import { levelSetting, stageSetting } from './settings.ts';
import { walkThrough } from './walk.ts';

const run = runHere(numbersJobs);
const DAY_MS = 86_400_000;

beforeEach(() => vi.useFakeTimers({ now: new Date(2026, 2, 8, 12) }));
afterEach(() => vi.useRealTimers());

async function seated(play, shell) {
  play.table.setWatched(true);
  await play.settled();
  const type = async (keys) => {
    for (const key of keys) play.press(key === '\n' ? 'Enter' : key);
    await play.settled();
  };
  return {
    play,
    shell,
    type,
    round: () => play.table.current.value.round,
    notice: () => describeNotice(play.board.notice.value),
    async win() {
      play.board.playSteps(findHint(play.table.current.value.state).rest);
      await play.settled();
    },
  };
}

function sitDown(request = {}, shell = testShell()) {
  const play = new NumbersPlay(shell, run, { shelf: 'main' });
  play.open(request);
  return seated(play, shell);
}

async function daily(shell = testShell()) {
  const play = new NumbersPlay(shell, run, { shelf: 'daily', next() {} });
  const setup = { mode: 'relaxed', origin: 'daily', daily: { date: '2026-03-08', part: 0 } };
  await play.opener.beginAfter(run('analyse', DEAL, 'relaxed'), setup);
  return seated(play, shell);
}

test('a newcomer’s deals are Gentle for two wins, then Gentle or Easy until five, then any', async () => {
  const game = await sitDown();
  const seen = [];
  for (let wins = 0; wins <= 5; wins++) {
    const levels = new Set();
    for (let deals = 0; deals < 30; deals++) {
      await game.type('n');
      levels.add(levelOf(game.round().puzzle.difficulty));
    }
    seen.push(levels.size > 2 ? 'any' : [...levels].sort().join(' '));
    await game.win();
  }
  expect(seen).toEqual(['gentle', 'gentle', 'easy gentle', 'easy gentle', 'easy gentle', 'any']);
});

test('a chosen level holds from the first deal', async () => {
  const shell = testShell();
  shell.settings.set(levelSetting, 'hard');
  expect(levelOf((await sitDown({}, shell)).round().puzzle.difficulty)).toBe('hard');
});

test('only the first dealt round’s clock waits, through a reload, until the first input', async () => {
  const { shell } = await sitDown();
  vi.advanceTimersByTime(200_000);
  const game = await sitDown({}, shell);
  await game.type('p');
  vi.advanceTimersByTime(200_000);
  expect(game.play.table.elapsedMs).toBe(0);
  game.play.pickTile(0);
  vi.advanceTimersByTime(3000);
  expect(game.play.table.elapsedMs).toBe(3000);
  await game.type('n');
  const linked = await sitDown({ deal: DEAL, mode: 'classic' });
  vi.advanceTimersByTime(2000);
  expect([game, linked].map(({ play }) => [play.table.elapsedMs, play.time.guide.value])).toEqual(
    Array(2).fill([2000, undefined]),
  );
});

test('a child is dealt their own game, at Home and in Practice, whatever was left there', async () => {
  const { shell, play } = await sitDown();
  play.table.leave();
  shell.settings.set(stageSetting, 'starter');
  const games = [await sitDown({}, shell), await seated(playPractice(shell, run, {}).play, shell)];
  expect(games.map(({ round }) => gameOf(round()))).toEqual(['starter', 'starter']);
});

test('outside Classic each press gives a rung, through a reload, for the price of one hint', async () => {
  const request = { deal: { tiles: [5, 7, 5, 6, 8, 75], target: 900 }, mode: 'relaxed' };
  const first = await sitDown(request);
  await first.type('h');
  expect(first.notice()).toMatch(/^Does/);
  const game = await sitDown(request, first.shell);
  const said = [];
  for (const _ of [2, 3, 3]) said.push(await game.type('h').then(game.notice));
  expect(said.map((text) => text.slice(0, 3))).toEqual(['900', 'Try', 'Try']);
  await game.win();
  expect(game.round().result).toMatchObject({ hints: 1, score: 2 });
  const classic = await sitDown({ ...request, mode: 'classic' });
  expect(await classic.type('h').then(classic.notice)).toMatch(/^Try/);
});

test.each([
  ['relaxed', true],
  ['classic', false],
  ['countdown', false],
])('after a miss in %s, hiding the solution and going on is %s', async (mode, mends) => {
  const game = await sitDown({ deal: DEAL, mode });
  await game.type('25*4 \n');
  expect([game.play.solution.value === undefined, game.play.can('keepTrying')]).toEqual([mends, mends]);
});

test('a daily miss is mended from where it stood, with its hint, and the rating takes the first try', async () => {
  const game = await daily();
  await game.type('h25*4 \n');
  const first = game.round();
  expect((await remarksOn(game.shell, first)).lines).toEqual(['You missed it, so it returns tomorrow.']);
  vi.advanceTimersByTime(1000);
  await game.type('kh100+7');
  expect(game.round()).toMatchObject({
    continues: first.id,
    daily: first.daily,
    result: { ending: 'exact', score: 2 },
  });
  expect(game.round().shownOn).toBeUndefined();
  const ratings = replayRatings(await game.shell.history.summaries());
  expect(ratings.map(({ points }) => points < 1400)).toEqual([true]);
});

test.each([
  ['its review', (game) => walkThrough(game.shell, run, game.round()), 'k'],
  ['its solution', (game) => game.type('s'), 'r'],
  ['the next day', () => vi.advanceTimersByTime(DAY_MS), 'k'],
])('after %s, another try at a daily puzzle is only practice', async (_, spoil, key) => {
  const game = await daily();
  await game.type('25*4 \n');
  await spoil(game);
  await game.type(key);
  expect([game.round().result, describeStanding(game.round())]).toEqual([undefined, 'Practice']);
});

test('a hint in a try that was dropped is still paid for, and spoils nothing', async () => {
  const game = await daily();
  await game.type('25*4 \n');
  const first = game.round();
  expect((await remarksOn(game.shell, first)).lines[0]).toContain('more stars today');
  await game.type('kh\n');
  game.play.table.open(first);
  expect((await remarksOn(game.shell, first)).lines).not.toContainEqual(
    expect.stringContaining('more stars'),
  );
  await game.type('k100+7');
  expect([game.round().shownOn, game.round().result.score]).toEqual([undefined, 2]);
});

test('the solution asks first in a further try, and a mended win was missed at first', async () => {
  const game = await daily();
  await game.type('25*4 \n');
  vi.advanceTimersByTime(1000);
  await game.type('ks');
  expect(game.play.question.value).toBe('further');
  game.play.answer(false);
  await game.type('100+7');
  expect((await remarksOn(game.shell, game.round())).lines).toEqual([
    expect.stringMatching(/^You missed it at first/),
  ]);
});

test('a child is not told that a puzzle of the full game returns, since it will not', async () => {
  const shell = testShell();
  shell.settings.set(stageSetting, 'starter');
  const game = await sitDown({ deal: DEAL, mode: 'relaxed' }, shell);
  await game.type('25*4 \n');
  expect((await remarksOn(shell, game.round())).lines).toEqual([]);
});

test.each([
  ['5+2', 2],
  ['9-5', 1],
  ['9+5', 0],
])('in Starter, %s for a target of 6 earns %i stars', async (step, stars) => {
  const game = await sitDown({
    deal: { tiles: [9, 5, 2], target: 6 },
    mode: 'custom',
    custom: { recipe: PRESETS.starter },
  });
  await game.type(`${step} \n`);
  expect(game.round().result.score).toBe(stars);
});

test('making the target after declaring another number is only a step, and P recalls that number', async () => {
  const game = await sitDown({ deal: DEAL, mode: 'countdown' });
  game.play.declare('103');
  await game.type('25*4+7');
  expect(game.notice()).toBe('100 + 7 = 107');
  expect(await game.type('p').then(game.notice)).toContain('make 103');
});

test('Retry in the daily is another try too, from the deal', async () => {
  const game = await daily();
  await game.type('25*4 \nr');
  expect([game.play.table.current.value.state.steps, describeStanding(game.round())]).toEqual([
    [],
    'Another try',
  ]);
});

test('the due puzzles come one after another, each once', async () => {
  const shell = testShell();
  for (const target of [107, 109])
    await (await sitDown({ deal: { ...DEAL, target }, mode: 'classic' }, shell)).type('25*4 \n');
  vi.advanceTimersByTime(DAY_MS);
  const onDone = vi.fn();
  const game = await seated(playDue(shell, run, onDone), shell);
  const targets = [game.round().puzzle.target, await game.type('n').then(() => game.round().puzzle.target)];
  expect([targets.sort(), onDone.mock.calls.length]).toEqual([[107, 109], 0]);
  await game.type('n');
  expect(onDone).toHaveBeenCalledOnce();
});

test('the bell stills the tiles, a slip is not declared, and a declaration has 20 seconds to the instant', async () => {
  const game = await sitDown({ deal: DEAL, mode: 'countdown' });
  vi.advanceTimersByTime(32_400);
  await game.type('25*4 ');
  expect([game.round().moves, game.notice()]).toEqual([[], expect.stringContaining('Declare')]);
  expect(['1077', 'x', '96'].map((text) => game.play.declare(text).ok)).toEqual([false, false, false]);
  expect(game.play.declare('103').ok).toBe(true);
  await game.type('25*4 \n');
  vi.advanceTimersByTime(19_999);
  expect(game.round().result).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect(game.round().result).toMatchObject({ declared: 103, score: 0, steps: 1 });
});

test('a link to a selection deals it, and New game keeps to it', async () => {
  const link = (large) => readLink(new URLSearchParams({ mode: 'countdown', large }));
  const game = await sitDown(link('4').value);
  await game.type('n');
  expect(game.round().puzzle.tiles.filter((tile) => tile > 10)).toHaveLength(4);
  expect(link('5')).toMatchObject({ ok: false, reason: expect.stringContaining('“5”') });
});
