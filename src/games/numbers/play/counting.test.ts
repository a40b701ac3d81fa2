import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runHere } from '../../../core/jobs.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { exported, imported, testShell } from '../../shell.testkit.ts';
import { numbers } from '../index.ts';
import { loadScores, rankedScores } from '../progress/leaderboard.ts';
import { missedPuzzles } from '../progress/practice.ts';
import { ratedRounds } from '../progress/rating.ts';
import { standingOf } from '../progress/standing.ts';
import { numbersStatistics } from '../progress/statistics.ts';
import { DEAL, played } from '../rules/rounds.testkit.ts';
import { dailyDeal } from '../search/daily.ts';
import { numbersJobs } from '../search/jobs.ts';
import { playDaily } from './daily-play.ts';
import { describeStanding } from './describe.ts';
import { LookUp } from './look-up.ts';
import { noteAnswerShown } from './met.ts';
import { NumbersPlay } from './play.ts';
import { playPractice } from './practice-play.ts';
import { walkThrough } from './walk.ts';

const DAY_MS = 86_400_000;
const [WIN, MISS] = ['25*4+7', '25*4\n\n'];
// The Solver's map has no part in what counts, and is slow to rate.
const run = runHere({ ...numbersJobs, difficulties: () => [] });

beforeEach(() => vi.useFakeTimers({ now: new Date(2026, 2, 8, 12) }));
afterEach(() => vi.useRealTimers());

const laterBy = (ms) => vi.setSystemTime(Date.now() + ms);
const roundOf = (play) => play.table.current.value?.round;

async function type(play, keys) {
  await play.turns.settled();
  laterBy(1000);
  for (const key of keys) play.press(key === '\n' ? 'Enter' : key);
  await play.turns.settled();
  await vi.advanceTimersByTimeAsync(0);
  return play;
}

function openLink(shell, deal = DEAL, keys = '', mode = 'classic') {
  const play = new NumbersPlay(shell, run, { shelf: 'main' });
  play.open({ deal, mode, origin: 'link' });
  return type(play, keys);
}

const lookUp = (shell, { tiles, target }) =>
  new LookUp({ run, cancel() {} }, (deal) => noteAnswerShown(shell, deal)).ask(
    tiles.join(' '),
    String(target),
  );
const practise = (shell, idea) => type(playPractice(shell, run, { idea }).play, '');
const rated = async (shell) => ratedRounds(await shell.history.summaries()).length;
const dues = async (shell) => missedPuzzles(await shell.history.summaries()).map(({ due }) => due);

test('Retry during a round takes back every step, and the same round goes on, ranked', async () => {
  const shell = testShell();
  const play = await openLink(shell, DEAL, 'h9*3+7');
  const { id } = roundOf(play);
  await type(play, `r${WIN}`);
  expect([roundOf(play).id, loadScores(shell.store).map(({ score }) => score)]).toEqual([id, [145]]);
  expect(await dues(shell)).toEqual(['2026-03-09']);
});

test.each([
  ['Accept', (play) => type(play, MISS)],
  ['the clock', (play) => play.table.play({ type: 'timeUp' }, 120_000)],
])('a miss after Retry, ended by %s, is rated and returns', async (_, miss) => {
  const shell = testShell();
  await miss(await openLink(shell, DEAL, '9*3r'));
  expect([await rated(shell), await dues(shell)]).toEqual([1, ['2026-03-09']]);
});

test('a puzzle that was reviewed on its due day keeps returning, until it is solved on another', async () => {
  const shell = testShell();
  const play = await openLink(shell, DEAL, MISS);
  laterBy(DAY_MS);
  await walkThrough(shell, run, roundOf(play));
  await type(play, `r${WIN}`);
  expect(await dues(shell)).toEqual(['2026-03-10']);
  laterBy(DAY_MS);
  await type(await practise(shell), WIN);
  expect(await dues(shell)).toEqual([]);
});

test('a deal looked up, before or during its round, is practice from that moment', async () => {
  const [before, during] = [testShell(), testShell()];
  await lookUp(before, DEAL);
  const plays = [await openLink(before), await openLink(during)];
  expect(plays.map((play) => describeStanding(roundOf(play)))).toEqual(['Practice', undefined]);
  await lookUp(testShell(during.storage), DEAL);
  plays[1].table.reconsider();
  expect(describeStanding(roundOf(plays[1]))).toBe('Practice');
  for (const play of plays) await type(play, WIN);
  for (const shell of [before, during])
    expect([loadScores(shell.store), await rated(shell)]).toEqual([[], 0]);
});

const HARD = { ...DEAL, target: 232 };

test.each([
  ['five of its numbers', [4, 7, 3, 9, 25], 'Practice'],
  ['a stray seventh number', [...DEAL.tiles, 1], 'Practice'],
  ['numbers that it lacks', [100, 8, 2, 2], undefined],
  ['too few numbers to reach it', [4, 7], undefined],
])('the target looked up with %s', async (_, tiles, standing) => {
  const [before, during] = [testShell(), testShell()];
  await lookUp(before, { tiles, target: 232 });
  laterBy(3 * DAY_MS);
  const plays = [await openLink(before, HARD), await openLink(during, HARD)];
  await lookUp(during, { tiles, target: 232 });
  for (const play of plays) await type(play, '9*25+7');
  expect(plays.map((play) => describeStanding(roundOf(play)))).toEqual([standing, standing]);
  expect(loadScores(during.store)).toHaveLength(standing ? 0 : 1);
});

test('a position looked up in mid-round makes it practice', async () => {
  const shell = testShell();
  const play = await openLink(shell, HARD, '9*25 ');
  await lookUp(shell, { tiles: [225, 4, 7, 3, 2], target: 232 });
  play.table.reconsider();
  expect(describeStanding(roundOf(play))).toBe('Practice');
});

test('a deal that Zihin draws is not spoiled by a way that it happens to share with one from another day', async () => {
  const shell = testShell();
  await lookUp(shell, { tiles: [25, 9, 7], target: 232 });
  laterBy(DAY_MS);
  const play = new NumbersPlay(shell, run, { shelf: 'main' });
  await play.opener.beginAfter(run('analyse', HARD, 'classic'), { mode: 'classic', origin: 'dealt' });
  expect(describeStanding(roundOf(play))).toBeUndefined();
});

test('a hint is paid for in its own round, and spoils any other that can play its way', async () => {
  const shell = testShell();
  const hinted = await openLink(shell, { tiles: [25, 9, 7, 1, 1, 2], target: 232 }, 'h');
  hinted.table.reconsider();
  expect(describeStanding(roundOf(hinted))).toBeUndefined();
  expect(describeStanding(roundOf(await openLink(shell, HARD)))).toBe('Practice');
});

test('a returning puzzle that was left after a hint still returns once it is solved that day', async () => {
  const shell = testShell();
  await openLink(shell, DEAL, MISS);
  laterBy(DAY_MS);
  const play = await type(await practise(shell), 'h');
  do await type(play, 'n');
  while (roundOf(play).origin !== 'repeat');
  await type(play, WIN);
  expect(await dues(shell)).toEqual(['2026-03-10']);
});

test('what was missed with the clock a year ahead returns once it is put right, and a later answer counts', async () => {
  const shell = testShell();
  laterBy(365 * DAY_MS);
  (await openLink(shell, DEAL, MISS)).table.leave();
  laterBy(-365 * DAY_MS);
  const play = await practise(shell);
  expect(roundOf(play)).toMatchObject({ origin: 'repeat', puzzle: { target: 107 } });
  (await type(play, MISS)).table.leave();
  expect(await dues(shell)).toEqual(['2026-03-11']);
  laterBy(3 * DAY_MS);
  await type(await practise(shell), WIN);
  expect(await dues(shell)).toEqual([]);
});

test('what release 1.1.0 noted as spoiled still is', async () => {
  const shell = testShell();
  const deals = { [dealKey(DEAL)]: '2026-03-01', [dealKey(HARD)]: null };
  shell.storage.values.set('zihin:spoiled', JSON.stringify({ version: 1, deals }));
  const rounds = [roundOf(await openLink(shell, DEAL)), roundOf(await openLink(shell, HARD))];
  expect(rounds.map(({ origin, shownOn }) => [origin, shownOn])).toEqual([
    ['retry', '2026-03-01'],
    ['retry', undefined],
  ]);
});

test.each([
  ['classic', [100, 7, 1, 2, 3, 4], 107, 'practice'],
  ['relaxed', [25, 4, 7], 107, 'practice'],
  ['classic', [100, 75, 1, 2, 3, 4], 207, 'practice'],
  ['countdown', [100, 75, 1, 2, 3, 4], 207, 'counts'],
  ['countdown', [100, 100, 1, 2, 3, 4], 207, 'practice'],
  ['countdown', [100, 2, 2, 2, 3, 4], 207, 'practice'],
  ['24', [1, 2, 3, 4], 24, 'counts'],
  ['24', [1, 1, 1, 24], 24, 'practice'],
  ['24', [1, 1, 1, 1], 24, 'practice'],
])('in %s, %j → %i stands as: %s', (mode, tiles, target, standing) => {
  expect(standingOf(played('accept', { mode, deal: { tiles, target } }).round)).toBe(standing);
});

test('practice rounds and idle ones set no best and move no figure', () => {
  const trivial = played('100+7', { deal: { tiles: [100, 7, 1, 2, 3, 4], target: 107 } }).round;
  const idle = played('timeUp', { at: 120_000, deal: { ...DEAL, target: 109 } }).round;
  const win = played('25*4 100+7', { at: 60_000 }).round;
  expect(numbersStatistics([trivial, idle, win])).toEqual(numbersStatistics([win]));
});

test('a deal in a restored history is met, though the backup has nothing else', async () => {
  const old = testShell();
  await openLink(old, DEAL, 's');
  const fresh = testShell();
  await imported(fresh, { ...(await exported(old)), values: {} });
  expect(describeStanding(roundOf(await openLink(fresh)))).toBe('Practice');
});

test('a daily puzzle played from a link, then in the daily, is rated once and must still be finished', async () => {
  const shell = testShell();
  await openLink(shell, dailyDeal('2026-03-08', 0), 's');
  const part = { daily: { date: '2026-03-08', part: 0 }, game: numbers, index: 0 };
  const daily = await type(playDaily(shell, run, part, {}), '');
  expect([describeStanding(roundOf(daily)), daily.can('newGame')]).toEqual(['Practice', false]);
  (await type(daily, 's')).answer(true);
  expect([(await shell.history.summaries()).length, await rated(shell)]).toEqual([2, 1]);
});

test('a round takes the date of its first move', async () => {
  const shell = testShell();
  const play = await practise(shell);
  laterBy(DAY_MS);
  await type(play, 's');
  expect([roundOf(play).date, await dues(shell)]).toEqual(['2026-03-09', ['2026-03-10']]);
});

test('an idea narrows Practice for one visit', async () => {
  const shell = testShell();
  await openLink(shell, DEAL, MISS);
  const visit = await type(await practise(shell, 'factor'), 's');
  expect(roundOf(visit).puzzle.idea).toBe('factor');
  visit.table.leave();
  laterBy(DAY_MS);
  expect(roundOf(await practise(shell))).toMatchObject({ origin: 'repeat', puzzle: { target: 107 } });
});

test('a skipped puzzle goes to the back', async () => {
  const shell = testShell();
  for (const target of [107, 109]) await openLink(shell, { ...DEAL, target }, MISS);
  laterBy(DAY_MS);
  const play = await practise(shell);
  const offered = [];
  for (; offered.length < 7; await type(play, 'n')) {
    offered.push(roundOf(play).origin === 'repeat' ? roundOf(play).puzzle.target : 'new');
  }
  expect(offered).toEqual([107, 109, 'new', 'new', 'new', 107, 109]);
});

test('no sequence of retries, links, look-ups, tabs and restores ranks or rates a deal twice, or ranks one whose answer was shown', async () => {
  const deals = [DEAL, { tiles: DEAL.tiles.toReversed(), target: 107 }, { ...DEAL, target: 109 }];
  const actions = fc.record({
    kind: fc.constantFrom(
      'link',
      'link',
      'link',
      'relaxed',
      'win',
      'win',
      'win',
      'miss',
      'r',
      's',
      'b',
      'lookUp',
      'newTab',
      'restore',
      'tomorrow',
    ),
    device: fc.nat(1),
    tab: fc.nat(1),
    deal: fc.constantFrom(...deals),
  });
  let ranked = 0;
  const check = async (script) => {
    // `shown` is kept apart from the app: the deals whose answers each device has shown, or has been told of.
    const devices = [0, 1].map(() => {
      const shell = testShell();
      return { tabs: [{ shell }, { shell: testShell(shell.storage) }], shown: new Set() };
    });
    const tainted = new Set();
    for (const { kind, device: which, tab: index, deal } of script) {
      const [device, other] = [devices[which], devices[1 - which]];
      const tab = device.tabs[index];
      // As a browser's tabs tell each other.
      tab.shell.history.changed();
      const round = tab.play && roundOf(tab.play);
      const keys = { win: `r25*4+${round?.puzzle.target - 100}`, miss: MISS, r: 'r', s: 's', b: 'b' }[kind];
      if (keys && round) {
        if (!round.result && device.shown.has(dealKey(round.puzzle))) {
          tab.play.table.catchUp();
          if (!roundOf(tab.play).result) tainted.add(round.id);
        }
        await type(tab.play, keys);
      } else if (kind === 'link' || kind === 'relaxed')
        tab.play = await openLink(tab.shell, deal, '', kind === 'link' ? 'classic' : kind);
      else if (kind === 'lookUp') await lookUp(tab.shell, deal).then(() => device.shown.add(dealKey(deal)));
      else if (kind === 'newTab') device.tabs[index] = { shell: testShell(tab.shell.storage) };
      else if (kind === 'tomorrow') laterBy(DAY_MS);
      else if (kind === 'restore') {
        await imported(tab.shell, await exported(other.tabs[0].shell));
        for (const key of other.shown) device.shown.add(key);
      }
      if (tab.play?.solution.value) device.shown.add(dealKey(roundOf(tab.play).puzzle));
    }
    for (const { tabs } of devices) {
      const shell = testShell(tabs[0].shell.storage);
      const rounds = await shell.history.summaries();
      const scores = rankedScores(shell, rounds).map(({ id, numbers: tiles, target }) => ({
        id,
        puzzle: { tiles, target },
      }));
      for (const listed of [scores, ratedRounds(rounds)]) {
        expect(new Set(listed.map(({ puzzle }) => dealKey(puzzle))).size).toBe(listed.length);
        expect(listed.filter(({ id }) => tainted.has(id))).toEqual([]);
      }
      ranked += scores.length;
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(actions, { minLength: 10, maxLength: 40 }), check), {
    numRuns: 80,
  });
  expect(ranked).toBeGreaterThan(20);
});
