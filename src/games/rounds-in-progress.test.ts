import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { today } from '../core/calendar.ts';
import { runHere } from '../core/jobs.ts';
import { bundledFaces } from '../people/faces.ts';
import { exportBackup } from '../storage/backup/export.ts';
import { numbers } from './numbers/index.ts';
import { playDaily } from './numbers/play/daily-play.ts';
import { describeStanding } from './numbers/play/describe.ts';
import { NumbersPlay } from './numbers/play/play.ts';
import { loadScores } from './numbers/progress/leaderboard.ts';
import { DEAL } from './numbers/rules/rounds.testkit.ts';
import { numbersJobs } from './numbers/search/jobs.ts';
import { DAILY_PUZZLE } from './recall/play/draw.ts';
import { RecallPlay } from './recall/play/play.ts';
import { exported, imported, testShell } from './shell.testkit.ts';

const DAY_MS = 86_400_000;
const dailies = new Map();
const run = runHere({
  ...numbersJobs,
  // Dealing a daily is slow, and always gives the same.
  dailyPuzzle(date, part) {
    if (!dailies.has(date + part)) dailies.set(date + part, numbersJobs.dailyPuzzle(date, part));
    return dailies.get(date + part);
  },
});

beforeEach(() => vi.useFakeTimers({ now: new Date(2026, 2, 8, 12) }));
afterEach(() => vi.useRealTimers());

const laterBy = (ms) => vi.setSystemTime(Date.now() + ms);
const roundOf = (play) => play.table.current.value?.round;
const reloaded = (shell) => testShell(shell.storage);

async function restored(shell, into = testShell()) {
  await imported(into, await exported(shell));
  return into;
}

async function type(play, keys = '') {
  await play.settled();
  laterBy(1000);
  for (const key of keys) play.press(key === '\n' ? 'Enter' : key);
  await play.settled();
  await vi.advanceTimersByTimeAsync(0);
  return play;
}

const daily = (shell, part, date = today()) =>
  type(playDaily(shell, run, { daily: { date, part }, game: numbers, index: part }, {}));

function main(shell, deal) {
  const play = new NumbersPlay(shell, run, { shelf: 'main' });
  play.open({ deal, mode: deal && 'classic', origin: 'link' });
  return type(play);
}

/** Adds the first two tiles that are left. */
function step(play) {
  const [first, second] = play.table.current.value.state.pool.flatMap((tile, slot) => (tile ? slot : []));
  play.table.play({ type: 'step', first, op: '+', second });
  return play;
}

test('a half-played daily comes back with its step and its hint, and counts', async () => {
  const shell = testShell();
  const before = roundOf(step(await type(await daily(shell, 0), 'h')));
  const after = roundOf(await daily(await restored(shell), 0));
  expect([after, describeStanding(after)]).toEqual([before, undefined]);
  expect(after.moves.map(({ type }) => type)).toEqual(['hint', 'step']);
});

test('a round in progress is enough to export', async () => {
  const shell = testShell();
  const isEmpty = async () => (await exportBackup(shell)).value.empty;
  const play = await main(shell, DEAL);
  expect(await isEmpty()).toBe(true);
  step(play);
  expect(await isEmpty()).toBe(false);
});

test('a daily puzzle that was only opened counts after a backup, also one of release 1.1.0', async () => {
  const [shell, old] = [testShell(), testShell()];
  await daily(shell, 1);
  const { values, ...file } = await exported(shell);
  await imported(old, { ...file, version: 1, values: { 'zihin:seen': values['zihin:seen'] } });
  for (const each of [await restored(shell), old])
    expect(describeStanding(roundOf(await daily(each, 1)))).toBeUndefined();
});

test('a round with a move is never tidied away, and those with none are', async () => {
  const shell = testShell();
  const left = roundOf(step(await daily(shell, 4)));
  for (let day = 0; day < 6; day++, laterBy(DAY_MS)) {
    for (const part of [0, 1, 2, 3]) await daily(shell, part);
    if (day > 0) step(await daily(shell, 4));
  }
  const play = await daily(shell, 4, '2026-03-08');
  expect(roundOf(play)).toEqual(left);
  expect(play.table.saved.all().length).toBeLessThan(20);
});

test('an import goes on with the copy of a round that got further, and one that was finished stays so', async () => {
  const phone = testShell();
  const play = await type(await main(phone, DEAL), '9*3 ');
  const [early, laptop] = [await exported(phone), await restored(phone)];
  await type(play, '25*4 ');
  await imported(phone, early);
  await restored(phone, laptop);
  for (const shell of [phone, laptop]) expect(roundOf(await main(reloaded(shell))).moves).toHaveLength(2);

  await type(play, '100+7');
  await imported(laptop, { ...(await exported(phone)), values: {} });
  await imported(laptop, early);
  expect(roundOf(await main(reloaded(laptop))).moves).toEqual([]);
});

test('a round that was only dealt here gives way to the backup’s, and one with a move can be resumed', async () => {
  const [old, glanced, played] = [testShell(), testShell(), testShell()];
  await type(await main(played, { ...DEAL, target: 109 }), '9*2 ');
  const dailyRound = roundOf(step(await daily(old, 0)));
  await type(await main(old, DEAL), '9*3 ');
  await Promise.all([main(glanced, { ...DEAL, target: 109 }), daily(glanced, 0)]);
  for (const shell of [glanced, played]) await restored(old, shell);
  const plays = [await main(glanced), await main(played)];
  expect(
    plays.map((play) => [roundOf(play).puzzle.target, play.table.previous.value?.puzzle.target]),
  ).toEqual([
    [107, undefined],
    [107, 109],
  ]);
  expect(roundOf(await daily(glanced, 0))).toEqual(dailyRound);
});

test('at any moment of play, export, erase and import gives what a reload gives', async () => {
  const recall = (shell) => new RecallPlay(shell, { shelf: 'main', facesOf: bundledFaces, leave() {} });
  const screens = {
    link: (shell, n) => main(shell, { ...DEAL, target: 107 + n }),
    daily: (shell, n) => daily(shell, n),
  };
  const actions = fc.record({
    screen: fc.constantFrom('link', 'daily', 'recall'),
    n: fc.nat(2),
    moves: fc.array(fc.constantFrom('step', 'step', 'h', 'u', 'b', 'r', '\n'), { maxLength: 3 }),
  });
  /** All that the player finds on each screen. A round that is dealt afresh has a new id each time. */
  const look = async (shell) => {
    const { table } = new NumbersPlay(shell, run, { shelf: 'main' });
    const found = [
      table.last(),
      table.saved.get(table.saved.pointer()?.previous),
      recall(shell).table.last(),
    ];
    for (const open of Object.values(screens)) {
      for (const n of [0, 1, 2]) {
        const { origin, shownOn, moves, puzzle, elapsedMs } = roundOf(await open(shell, n));
        found.push({ origin, shownOn, moves, puzzle, elapsedMs });
      }
    }
    return [found, await shell.history.summaries(), loadScores(shell.store)];
  };
  let begun = 0;
  const check = async (script) => {
    vi.setSystemTime(new Date(2026, 2, 8, 12));
    const shell = testShell();
    for (const { screen, n, moves } of script) {
      if (screen === 'recall') {
        const play = recall(shell);
        play.begin({ mode: 'classic', puzzle: DAILY_PUZZLE, origin: 'dealt' });
        play.setWatched(true);
        for (const _ of moves) play.skip();
        play.setWatched(false);
        continue;
      }
      const play = await screens[screen](shell, n);
      for (const move of moves) await type(move === 'step' ? step(play) : play, move === 'step' ? '' : move);
    }
    const [copy, now] = [await restored(shell), Date.now()];
    const afterReload = await look(reloaded(shell));
    vi.setSystemTime(now);
    expect(await look(copy)).toEqual(afterReload);
    begun += afterReload[0].filter((round) => round?.moves.length > 0).length;
  };
  await fc.assert(fc.asyncProperty(fc.array(actions, { minLength: 1, maxLength: 10 }), check), {
    numRuns: 25,
  });
  expect(begun).toBeGreaterThan(25);
});
