import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { describeImport } from '../storage/backup/describe.ts';
import { memoryStorage } from '../storage/player.testkit.ts';
import { NAME_KEY, PLAYING_KEY } from '../storage/roster.ts';
import { played } from './numbers/rules/rounds.testkit.ts';
import { writeScores } from './numbers/terminal/scores.ts';
import { exported, imported, testShell, upToDate } from './shell.testkit.ts';
import { exportCsv } from './stored.ts';

const fixture = (name) => JSON.parse(readFileSync(`src/storage/fixtures/${name}`, 'utf8'));
const win = (shell, id) => shell.history.keep(played('25*4 100+7', { id }).round);
/** By player. A second one of the same name has a `2` after it. */
async function rounds(shell) {
  const all = {};
  for (const { seat, label } of shell.roster.all())
    all[label in all ? `${label} 2` : label] = (await shell.of(seat).history.summaries()).map(({ id }) => id);
  return all;
}

const counts = async (shell) =>
  Object.fromEntries(Object.entries(await rounds(shell)).map(([label, ids]) => [label, ids.length]));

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
  await win(other.of(other.roster.all()[1].seat), 'd');
  expect((await imported(shell, await exported(other))).players).toEqual(['Can']);
  expect(await rounds(shell)).toEqual({ Ada: ['a', 'd'], '=Işık': ['b'], Can: ['c'] });
});

test('a device’s only player is known in a backup by a round that both have', async () => {
  const { shell, child } = await family();
  const phone = testShell();
  await Promise.all([win(phone, 'b'), win(phone, 'e')]);
  await imported(phone, await exported(shell));
  expect(await rounds(phone)).toEqual({ '=Işık': ['b', 'e'], Ada: ['a'] });
  expect(phone.roster.idAt('first')).toBe(child.seat);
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
  phone.roster.remove(members[1 - kept].seat);
  if (kept === 1) phone.storage.rounds.records.clear();
  await win(phone.of(members[kept].seat), 'z');
  const backup = await exported(phone);
  await imported(shell.of(members[1 - kept].seat), backup);
  expect(Object.values(await rounds(shell)).map(({ length }) => length)).toEqual(kept ? [1, 2] : [2, 1]);
  await imported(clean, backup);
  expect(clean.roster.all().map(({ name }) => name)).toEqual([members[kept].name]);
});

test('a backup of one player joins a device of one, unless their names differ', async () => {
  const [file, unnamed, named] = [fixture('backup-v1.json'), testShell(), testShell()];
  named.roster.rename('first', 'Can');
  for (const shell of [unnamed, named]) await win(shell, 'c');
  await imported(unnamed, file);
  const asked = vi.fn();
  await imported(named, file, asked);
  expect(asked.mock.calls).toMatchObject([[{ name: 'Işık', candidates: [{ label: 'Can' }] }]]);
  expect([await counts(unnamed), await counts(named)]).toEqual([{ Işık: 9 }, { Can: 1, Işık: 8 }]);
});

test('among several players Zihin asks whose it is, and only once', async () => {
  const [{ shell, child }, phone] = [await family(), testShell()];
  await win(phone, 'p');
  const backup = await exported(phone);
  await imported(shell, backup, () => child.seat);
  await win(phone, 'q');
  await imported(shell, { ...(await exported(phone)), rounds: [{ ...backup.rounds[0], id: 'q' }] });
  expect(await rounds(shell)).toEqual({ Ada: ['a'], '=Işık': ['b', 'p', 'q'] });
});

test('two classes that each have an Ada are asked about her alone', async () => {
  const [{ shell }, other] = [await family(), testShell()];
  other.roster.rename('first', 'Can');
  await win(other.of(other.roster.add('ADA').value), 'x');
  const asked = vi.fn();
  await imported(shell, await exported(other), asked);
  expect(asked.mock.calls.map(([{ name }]) => name)).toEqual(['ADA']);
  expect(await rounds(shell)).toEqual({ Ada: ['a'], '=Işık': ['b'], Can: [], ADA: ['x'] });
});

test('picture sets from a device on which nobody has played add no player', async () => {
  const [{ shell }, teacher] = [await family(), testShell()];
  await teacher.storage.sets.add(fixture('backup-v1.json').packs);
  expect(await imported(shell, await exported(teacher))).toMatchObject({ players: [], packs: { added: 1 } });
});

test('picture sets that go from one unused device to another do not make their later players one', async () => {
  const [teacher, pupil] = [testShell(), testShell()];
  await teacher.storage.sets.add(fixture('backup-v1.json').packs);
  await imported(pupil, await exported(teacher));
  expect(pupil.roster.idAt('first')).not.toBe(teacher.roster.idAt('first'));
});

describe('Ada goes from one device to another, and each then adds a player', () => {
  async function devices(asSent) {
    const [a, b] = [testShell(), testShell()];
    a.roster.rename('first', 'Ada');
    await win(a, 'a');
    await imported(b, asSent(await exported(a)));
    a.roster.add('Berk');
    b.roster.add('Can');
    await win(b, 'b');
    return [a, b];
  }
  // Release 1.1.0 sent no id while a device had one player.
  const withNoId = ({ id: _, ...file }) => ({ ...file, version: 1 });

  test.each([
    ['one id', (file) => file],
    ['two ids', withNoId],
  ])('with %s, she is one player', async (_, asSent) => {
    const [a, b] = await devices(asSent);
    await imported(a, await exported(b));
    expect(await rounds(a)).toEqual({ Ada: ['a', 'b'], Berk: [], Can: [] });
  });

  test('where release 1.1.0 has already made two of her, the next import joins them', async () => {
    const [a, b] = await devices(withNoId);
    const twin = a.of(b.roster.idAt('first'));
    a.roster.admit(twin.seat);
    a.roster.rename(twin.seat, 'Ada');
    twin.settings.adopt({ theme: 'dark' });
    for (const id of ['a', 'b', 'twin']) await win(twin, id);
    const [before, clean] = [await exported(a), testShell()];
    expect(describeImport(await imported(a, await exported(b)))).toContain('“Ada” was here twice');
    expect(await rounds(a)).toEqual({ Ada: ['a', 'b', 'twin'], Berk: [], Can: [] });
    expect(a.settings.chosen.value).toEqual({ theme: 'dark' });
    await imported(clean, before);
    expect(await rounds(clean)).toEqual({ Ada: ['a', 'b', 'twin'], Berk: [] });
  });
});

test('over any order of merges among three devices, each player is one player, with their own rounds alone', async () => {
  const device = fc.nat(2);
  const person = fc.constantFrom('Ada', 'Berk', 'Can');
  const step = fc.oneof(
    fc.record({ kind: fc.constantFrom('plays', 'plays', 'joins'), device, person }),
    fc.record({ kind: fc.constantFrom('merges', 'merges', 'mergesOld'), device, from: device }),
  );
  const seatOf = (shell, name) => shell.roster.all().find((each) => each.name === name)?.seat;
  let questions = 0;
  const merge = async (shell, file) =>
    imported(shell, file, (guest) => {
      questions++;
      const seat = seatOf(shell, guest.name);
      if (seat) expect(guest.candidates.map((each) => each.seat)).toContain(seat);
      return seat;
    });
  const check = async (script) => {
    const shells = [testShell(), testShell(), testShell()];
    const all = [];
    for (const [index, { kind, device, person, from }] of script.entries()) {
      const shell = shells[device];
      if (from !== undefined) {
        const file = await exported(shells[from]);
        const isOld = kind === 'mergesOld' && !file.players;
        await merge(shell, isOld ? { ...file, id: undefined, otherIds: undefined, version: 1 } : file);
        continue;
      }
      if (!shell.name()) shell.roster.rename('first', person);
      const seat = seatOf(shell, person) ?? shell.roster.add(person).value;
      if (kind === 'joins') continue;
      all.push(`${person} ${index}`);
      await win(shell.of(seat), all.at(-1));
    }
    for (const [to, from] of ['01', '02', '10', '20']) await merge(shells[to], await exported(shells[from]));
    const people = [...new Set(script.flatMap(({ person }) => person ?? []))];
    const expected = people.map((name) => [name, all.filter((id) => id.startsWith(name)).sort()]).sort();
    for (const shell of people.length > 0 ? shells : []) {
      expect(shell.roster.all()).toHaveLength(people.length);
      expect(Object.entries(await rounds(shell)).sort()).toEqual(expected);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 16 }), check), { numRuns: 80 });
  expect(questions).toBeGreaterThan(10);
});

test('a name in a backup is cut to the limit, wherever it is shown', async () => {
  const name = '王'.repeat(1_000_000);
  const [file, shell] = [fixture('backup-v1.json'), testShell()];
  await imported(shell, {
    ...file,
    name,
    scores: [{ id: 'x', ts: 1, target: 100, score: 5, playerName: name }],
  });
  expect(shell.storage.values.get(NAME_KEY)).toBe(name.slice(0, 40));
  expect((await writeScores(shell)).match(/王+/)[0]).toHaveLength(40);
});

test('a backup of version 2 opens whole', async () => {
  const [backup, shell] = [fixture('backup-v2.json'), testShell()];
  expect(await imported(shell, backup)).toMatchObject({ setAside: 0, rounds: { added: 3 } });
  const all = (
    await Promise.all(shell.roster.seats().map((seat) => shell.of(seat).history.summaries()))
  ).flat();
  expect(all.map(({ mode }) => mode).sort()).toEqual(['classic', 'custom', 'match']);
  const withoutValues = ({ values: _, ...rest }) => rest;
  const written = await exported(shell);
  expect(written).toMatchObject({
    ...withoutValues(upToDate(backup)),
    players: backup.players.map(withoutValues),
  });
});

test('a backup of version 3 opens whole, with its rounds in progress and each player’s ids', async () => {
  const [{ packs, ...backup }, shell] = [fixture('backup-v3.json'), testShell()];
  expect(await imported(shell, { ...backup, packs })).toMatchObject({ setAside: 0, packs: { added: 2 } });
  const { values, ...fields } = backup;
  const written = await exported(shell);
  expect(written).toMatchObject(fields);
  expect(Object.keys(written.values)).toEqual(Object.keys(values));
  expect(shell.roster.all().map(({ ids }) => ids.length)).toEqual([1, 2, 1, 1]);
  expect(shell.store.keys('zihin:round:')).toHaveLength(2);
});

test('the CSV names the player of each round, as text', async () => {
  const { shell } = await family();
  const csv = [...(await exportCsv(shell)).chunks].join('');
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
    shell.roster.remove(members[gone].seat);
    expect(shell.roster.all()).toEqual([members[1 - gone]]);
    const stored = shell.storage.values.keys().map(shell.storage.values.get).join();
    expect([stored.includes(members[gone].name), stored.includes('dark')]).toEqual([false, gone === 0]);
  }
});

test('removing the first player leaves who is playing as it was', async () => {
  const { shell, child } = await family();
  shell.sharedStore.writeText(PLAYING_KEY, child.seat);
  shell.roster.remove('first');
  expect(shell.storage.values.get(PLAYING_KEY)).toBe(child.seat);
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
