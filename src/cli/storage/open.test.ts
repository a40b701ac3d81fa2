import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { played } from '../../games/numbers/rules/rounds.testkit.ts';
import { openShell } from './open.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'zihin-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const idsOf = async (player) => (await openShell(player, folder).history.summaries()).map(({ id }) => id);

test('each player has a history of their own, and the first has that of 1.0.0', async () => {
  await openShell(undefined, folder).history.keep(played('accept', { id: 'a' }).round);
  await openShell('ece', folder).history.keep(played('accept', { id: 'b' }).round);
  expect([await idsOf(undefined), await idsOf('ece')]).toEqual([['a'], ['b']]);
  expect(readdirSync(folder).sort()).toEqual(['history.jsonl', 'players']);
});

test('a name with a line separator in it is one record, and is written so that any reader agrees', async () => {
  const round = played('accept', { id: 'a', playerName: 'A\u2028B\u2029C' }).round;
  const { history, problems } = openShell(undefined, folder);
  await history.keep(round);
  expect(readFileSync(join(folder, 'history.jsonl'), 'utf8')).not.toMatch(/[\u2028\u2029]/);
  appendFileSync(join(folder, 'history.jsonl'), `${JSON.stringify({ ...round, id: 'b' })}\n`);
  expect((await history.summaries()).map(({ playerName }) => playerName)).toEqual([
    round.playerName,
    round.playerName,
  ]);
  expect(problems.seen.value).toEqual([]);
});
