import { expect, test } from 'vitest';
import { historyCsv } from '../../../storage/csv.ts';
import { testShell } from '../../shell.testkit.ts';
import { played } from '../rules/rounds.testkit.ts';
import { numbersCsv } from './csv.ts';
import { numbersStatistics } from './statistics.ts';

const win = (at, origin = 'dealt') => played('25*4 100+7', { at, origin, id: 'a', date: '2026-03-08' }).round;
const miss = played('25*4 accept').round;
/** The same rounds, each on a deal of its own. */
const distinct = (rounds) =>
  rounds.map((round, index) => {
    const tiles = round.puzzle.tiles.with(5, index < 800 ? 25 : 50);
    return { ...round, puzzle: { ...round.puzzle, tiles, target: 150 + (index % 800) } };
  });

test('statistics count first attempts', () => {
  expect(
    numbersStatistics(distinct([win(10_000), miss, win(60_000), win(20_000), win(0, 'retry')])),
  ).toMatchObject({
    exactShare: { overall: 0.75 },
    medianTime: { overall: 20 },
    bestScore: 159,
    fastest: [{ mode: 'classic', seconds: 10 }],
    byIdea: [{ idea: 'near', solved: 3, tried: 4 }],
    roundsToRating: 6,
  });
});

test('a long history is cut into a few runs that cover it all', () => {
  const { points } = numbersStatistics(distinct(Array(1001).fill(miss))).exactShare;
  expect([points.length, points.reduce((sum, { rounds }) => sum + rounds, 0)]).toEqual([24, 1001]);
});

test('the rating waits for its tenth round, and a chart that has its five points never loses one', () => {
  const after = Array.from({ length: 40 }, (_, index) =>
    numbersStatistics(distinct(Array(index + 1).fill(miss))),
  );
  expect(after.slice(7, 11).map(({ roundsToRating }) => roundsToRating)).toEqual([2, 1, 0, 0]);
  const points = after.map(({ exactShare }) => exactShare.points.length);
  expect(points.slice(0, 5)).toEqual([1, 2, 3, 4, 5]);
  expect(points).toEqual(points.toSorted((a, b) => a - b));
});

test.each([
  ['<b>Işık</b> "=1+1"', '"<b>Işık</b> ""=1+1"""'],
  ['=1+1', `"'=1+1"`],
  ['@a\nb', `"'@a\nb"`],
])('the name %j stays text in CSV', (name, cell) => {
  const csv = [
    ...historyCsv([{ ...win(1000), playerName: name }], { numbers: numbersCsv(testShell()) }),
  ].join('');
  expect(csv).toMatch(/^\ufeffid,date,/);
  expect(csv).toContain(
    `\r\na,2026-03-08,1970-01-01 00:00:01,${cell},numbers,classic,dealt,1,exact,4 7 3 2 9 25,107,107,0,2,2,0,160,`,
  );
});
