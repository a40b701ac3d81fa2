import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { historyCsv } from '../storage/csv.ts';
import { memoryStorage } from '../storage/player.testkit.ts';
import { played } from './numbers/rules/rounds.testkit.ts';
import { exported, imported, testShell } from './shell.testkit.ts';
import { csvParts, everyonesRounds } from './stored.ts';

const fixture = (name) => JSON.parse(readFileSync(`src/storage/fixtures/${name}`, 'utf8'));
const win = (shell, id) => shell.history.keep(played('25*4 100+7', { id }).round);
const rounds = async (shell) =>
  Object.fromEntries(
    await Promise.all(
      shell.roster
        .all()
        .map(async ({ place, label }) => [
          label,
          (await shell.of(place).history.summaries()).map(({ id }) => id),
        ]),
    ),
  );

async function family() {
  const shell = testShell();
  shell.roster.rename('first', 'Ada');
  const child = shell.of(shell.roster.add('=Işık').value);
  child.settings.adopt({ theme: 'dark' });
  await Promise.all([win(shell, 'a'), win(child, 'b')]);
  return { shell, child };
}

test('a backup restores every player on a clean device, and says whom it added', async () => {
  const backup = await exported((await family()).shell);
  const clean = testShell();
  expect((await imported(clean, backup)).players).toEqual(['=Işık']);
  expect(await imported(clean, backup)).toMatchObject({
    players: [],
    rounds: { added: 0, known: 2 },
    setAside: 0,
  });
  expect(await rounds(clean)).toEqual({ Ada: ['a'], '=Işık': ['b'] });
  expect(await exported(clean)).toEqual(backup);
});

test('someone else’s device keeps its own player apart, and the way back unites by id', async () => {
  const { shell } = await family();
  const other = testShell();
  other.roster.rename('first', 'Can');
  await win(other, 'c');
  expect((await imported(other, await exported(shell))).players).toEqual(['Ada', '=Işık']);
  await win(other.of(other.roster.all()[1].place), 'd');
  expect((await imported(shell, await exported(other))).players).toEqual(['Can']);
  expect(await rounds(shell)).toEqual({ Ada: ['a', 'd'], '=Işık': ['b'], Can: ['c'] });
});

test('a device’s only player is known in a backup by a round that both have', async () => {
  const { shell, child } = await family();
  const phone = testShell();
  await Promise.all([win(phone, 'b'), win(phone, 'e')]);
  await imported(phone, await exported(shell));
  expect(await rounds(phone)).toEqual({ '=Işık': ['b', 'e'], Ada: ['a'] });
  expect(phone.roster.idAt('first')).toBe(child.place);
});

test('two people with no names are not taken for one', async () => {
  const [{ shell }, other] = [await family(), testShell()];
  shell.roster.rename('first', '');
  await win(other, 'c');
  await imported(other, await exported(shell));
  expect(Object.values(await rounds(other))).toEqual([['c'], ['a'], ['b']]);
});

test.each([0, 1])('a player who is left alone on a device is still known by id (%i)', async (kept) => {
  const { shell } = await family();
  const [phone, clean] = [testShell(), testShell()];
  await imported(phone, await exported(shell));
  const members = phone.roster.all();
  phone.roster.remove(members[1 - kept].place);
  if (kept === 1) phone.storage.rounds.records.clear();
  await win(phone.of(members[kept].place), 'z');
  const backup = await exported(phone);
  await imported(shell.of(members[1 - kept].place), backup);
  expect(Object.values(await rounds(shell)).map(({ length }) => length)).toEqual(kept ? [1, 2] : [2, 1]);
  await imported(clean, backup);
  expect(clean.roster.all().map(({ name }) => name)).toEqual([members[kept].name]);
});

test('a backup of one player goes to the current player', async () => {
  const { shell, child } = await family();
  await imported(child, fixture('backup-v1.json'));
  expect(Object.values(await rounds(shell)).map(({ length }) => length)).toEqual([1, 9]);
});

test('a backup of version 2 opens whole, and is written the same', async () => {
  const [backup, shell] = [fixture('backup-v2.json'), testShell()];
  expect(await imported(shell, backup)).toMatchObject({ setAside: 0, rounds: { added: 3 } });
  const all = (await everyonesRounds(shell)).rounds;
  expect(all.map(({ mode }) => mode).sort()).toEqual(['classic', 'custom', 'match']);
  expect(await exported(shell)).toEqual(backup);
});

test('the CSV names the player of each round, as text', async () => {
  const { shell } = await family();
  const csv = [...historyCsv((await everyonesRounds(shell)).rounds, await csvParts(shell))].join('');
  expect(
    csv
      .trim()
      .split('\r\n')
      .map((row) => row.split(',')[3]),
  ).toEqual(['player', 'Ada', `"'=Işık"`]);
});

test('removing either player leaves the other whole', async () => {
  for (const gone of [0, 1]) {
    const { shell } = await family();
    const members = shell.roster.all();
    shell.roster.remove(members[gone].place);
    expect(shell.roster.all()).toEqual([members[1 - gone]]);
    const stored = shell.storage.values.keys().map(shell.storage.values.get).join();
    expect([stored.includes(members[gone].name), stored.includes('dark')]).toEqual([false, gone === 0]);
  }
});

test('a player needs a name of their own, room, and storage', () => {
  const storage = memoryStorage();
  const { roster } = testShell(storage);
  for (let count = 2; count < 40; count++) roster.add(`P${count}`);
  expect([' ', 'p2', 'Player 1', 'x'.repeat(41)].map((name) => roster.add(name).ok)).not.toContain(true);
  const { set } = storage.values;
  storage.values.set = () => {
    throw new Error('Quota exceeded');
  };
  expect([roster.add('Ada').reason, roster.all().length]).toEqual([expect.stringMatching('not added'), 39]);
  storage.values.set = set;
  expect([roster.add('Ada').ok, roster.add('Can').reason]).toEqual([
    true,
    'A device has 40 players at most.',
  ]);
});
