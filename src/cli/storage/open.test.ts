import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { played } from '../../games/numbers/rules/rounds.testkit.ts';
import { openPlayerCalled, openShell } from './open.ts';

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

test('two players of one name are told apart by number, and never by a guess', () => {
  const { roster } = openShell(undefined, folder);
  const seats = ['Ece', 'Can'].map((name) => roster.add(name).value);
  roster.rename(seats[1], 'Ece');
  vi.stubEnv('ZIHIN_HOME', folder);
  expect(() => openPlayerCalled('ece')).toThrow('More than one player is called “ece”: #2 and #3.');
  expect(['#2', '#3'].map((number) => openPlayerCalled(number).seat)).toEqual(seats);
  vi.unstubAllEnvs();
});
