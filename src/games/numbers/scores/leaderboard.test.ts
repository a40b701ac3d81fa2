import { expect, test } from 'vitest';
import { testShell } from '../../shell.testkit.ts';
import { played } from '../rules/rounds.testkit.ts';
import {
  getEarlierScores,
  getTopScores,
  loadScores,
  SCORES_KEY,
  saveScore,
  toScoreEntry,
} from './leaderboard.ts';

test('an entry has the shape of the original game’s', () => {
  const { round, state } = played('25*4 100+9 109-2', { at: 1500, id: 'a' });
  expect(toScoreEntry(round, state, ' Işık ')).toEqual({
    id: 'a',
    ts: 1500,
    target: 107,
    userValue: 107,
    userDiff: 0,
    score: 145,
    steps: [
      { l: 25, op: '×', r: 4, res: 100 },
      { l: 100, op: '+', r: 9, res: 109 },
      { l: 109, op: '-', r: 2, res: 107 },
    ],
    stepsCount: 3,
    timeLeft: 119,
    numbers: [4, 7, 3, 2, 9, 25],
    best: { closest: 107, diff: 0 },
    hintsUsed: 0,
    playerName: 'Işık',
  });
});

test('earlier scores stay unaltered, and are listed apart with repeats once', () => {
  const { store, storage } = testShell();
  const win = { target: 515, score: 166, extra: [1] };
  const before = [{ ts: 1, ...win }, { ts: 2, ...win }, 'junk', { ts: 3, target: 200, score: 9 }];
  store.writeText(SCORES_KEY, JSON.stringify(before));
  const mine = { id: 'a', ts: 4, target: 107, score: 93 };
  saveScore(store, mine);
  saveScore(store, mine);
  expect(JSON.parse(storage.values.get(SCORES_KEY))).toEqual([...before, mine]);
  expect(getEarlierScores(store, 10).map(({ ts }) => ts)).toEqual([1, 3]);
  expect(getTopScores(store, 10)).toEqual([mine]);
});

test('the last 1,000 are kept', () => {
  const { store } = testShell();
  store.writeText(
    SCORES_KEY,
    JSON.stringify(Array.from({ length: 1000 }, (_, ts) => ({ id: `r${ts}`, ts, target: 100, score: ts }))),
  );
  saveScore(store, { id: 'new', ts: 0, target: 100, score: 5 });
  const ids = loadScores(store).map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([1000, 'r1', 'new']);
  expect(getTopScores(store, 2).map(({ score }) => score)).toEqual([999, 998]);
});
