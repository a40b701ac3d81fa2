import { expect, test } from 'vitest';
import { NAME_KEY } from '../../../storage/roster.ts';
import { imported, testShell } from '../../shell.testkit.ts';
import { played } from '../rules/rounds.testkit.ts';
import {
  earlierScores,
  loadScores,
  rankedScores,
  SCORES_KEY,
  saveScore,
  toScoreEntry,
} from './leaderboard.ts';
import { scoreTable } from './score-table.ts';

test('an entry has the shape of the original game’s', () => {
  const { round, state } = played('25*4 100+9 109-2', { at: 1500, id: 'a' });
  expect(toScoreEntry(round, state, ' Işık ', 'p')).toEqual({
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
    playerId: 'p',
  });
});

test('earlier scores stay unaltered, and are listed apart with repeats once', () => {
  const shell = testShell();
  const { store, storage } = shell;
  const win = { target: 515, score: 166, extra: [1] };
  const before = [{ ts: 1, ...win }, { ts: 2, ...win }, 'junk', { ts: 3, target: 200, score: 9 }];
  store.writeText(SCORES_KEY, JSON.stringify(before));
  const mine = { id: 'a', ts: 4, target: 107, score: 93 };
  saveScore(store, mine);
  saveScore(store, mine);
  expect(JSON.parse(storage.values.get(SCORES_KEY))).toEqual([
    'junk',
    ...before.filter((entry) => entry !== 'junk'),
    mine,
  ]);
  expect(earlierScores(store).map(({ ts }) => ts)).toEqual([1, 3]);
  expect(rankedScores(shell, [])).toEqual([mine]);
});

test('the last 1,000 are kept', () => {
  const shell = testShell();
  const { store } = shell;
  store.writeText(
    SCORES_KEY,
    JSON.stringify(Array.from({ length: 1000 }, (_, ts) => ({ id: `r${ts}`, ts, target: 100, score: ts }))),
  );
  saveScore(store, { id: 'new', ts: 0, target: 100, score: 5 });
  const ids = loadScores(store).map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([1000, 'r1', 'new']);
  expect(
    rankedScores(shell, [])
      .slice(0, 2)
      .map(({ score }) => score),
  ).toEqual([999, 998]);
});

test('a player’s scores follow their name, and nobody else’s do', () => {
  const shell = testShell();
  const other = shell.roster.add('Ece').value;
  const entries = [
    { playerId: shell.roster.idAt('first'), playerName: 'Samn' },
    { playerName: 'Samn' },
    { playerName: null },
    { playerName: 'Mum' },
    { playerId: other, playerName: 'Ece' },
  ];
  for (const [ts, entry] of entries.entries())
    saveScore(shell.store, { id: `r${ts}`, ts, target: 100, score: 5, ...entry });
  shell.store.writeText(NAME_KEY, 'Samn');
  shell.roster.rename('first', 'Sam');
  expect(loadScores(shell.store).map(({ playerName }) => playerName)).toEqual([
    'Sam',
    'Sam',
    'Sam',
    'Mum',
    'Ece',
  ]);
});

test('a score that came with no player’s id stays with the player who made it', async () => {
  const [shell, { round }] = [testShell(), played('25*4 100+7', { id: 'a' })];
  shell.roster.rename('first', 'Can');
  const scores = [{ id: 'a', ts: 1, target: 107, score: 160, playerName: null }];
  const file = {
    format: 'zihin-backup',
    version: 1,
    name: 'Ada',
    settings: {},
    packs: [],
    rounds: [round],
    scores,
  };
  await imported(shell, file, () => undefined);
  shell.roster.rename('first', 'Cem');
  expect(rankedScores(shell, []).map(({ playerName }) => playerName)).toEqual(['Ada']);
});

test('a rank below the top 20 is listed when it is asked for', () => {
  const ranked = Array.from({ length: 30 }, (_, ts) => ({ id: `r${ts}`, ts, target: 100, score: 100 - ts }));
  const { rows, current } = scoreTable(ranked, 'r22');
  expect([rows.length, rows[current][0], scoreTable(ranked).rows.length]).toEqual([21, '23', 20]);
});
