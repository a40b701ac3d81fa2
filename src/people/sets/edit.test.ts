import { afterEach, expect, test, vi } from 'vitest';
import { quotaError } from '../../storage/player.testkit.ts';
import { removePerson, removePictures, renameSet, write } from './edit.ts';
import { called, edited, folder, joining, parting, roll, testSets, updated } from './sets.testkit.ts';
import { uniteSets } from './unite.ts';

const CLASS = folder('Ada 1', 'Ada 2', 'Berk', 'IMG_0001');
const [STRANGER, ADA, BERK] = CLASS.people;
const united = (a, b) => edited(uniteSets(a, b));

afterEach(() => vi.useRealTimers());

async function twoTabs() {
  const first = testSets();
  const second = testSets(first.backend);
  await first.keep(CLASS);
  await second.load();
  return [first, second, first.backend];
}

test('a save in one tab leaves standing what another has added, noted and removed', async () => {
  const [stale, other, backend] = await twoTabs();
  await other.keep(updated(CLASS, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001', 'Can'));
  await other.edit(CLASS.id, write(CLASS, ADA, 'note', 'Braids'), write(CLASS, BERK, 'note', 'Tall'));
  await other.edit(CLASS.id, removePerson(STRANGER));
  await stale.edit(CLASS.id, write(CLASS, ADA, 'name', 'Ada Kaya'));
  const expected = ['Ada Kaya (Braids): Ada 1,Ada 2', 'Berk (Tall): Berk', 'Can: Can'];
  expect(roll(stale.find(CLASS.id))).toEqual(expected);
  expect(roll(edited(backend.records.get(CLASS.id)))).toEqual(expected);
});

test('an edit does not bring back a set that another tab has removed', async () => {
  const [stale, other, backend] = await twoTabs();
  await other.remove(CLASS.id);
  await stale.edit(CLASS.id, write(CLASS, ADA, 'note', 'Braids'));
  expect([stale.all.value, backend.records.size]).toEqual([[], 0]);
});

test.each([
  ['damaged', { pictures: 7 }],
  ['of a later release', { version: 99 }],
])('edits of a set whose stored copy is %s are held for the visit, and leave that copy', async (_, fault) => {
  const [sets, , backend] = await twoTabs();
  const stored = { ...backend.records.get(CLASS.id), ...fault };
  backend.records.set(CLASS.id, stored);
  await sets.edit(CLASS.id, write(CLASS, ADA, 'note', 'Braids'));
  await sets.edit(CLASS.id, write(CLASS, BERK, 'note', 'Tall'));
  expect(backend.records.get(CLASS.id)).toBe(stored);
  await sets.load();
  expect(sets.find(CLASS.id).people.map(({ note }) => note)).toEqual(['', 'Braids', 'Tall']);
  expect([sets.unkept.value.get(CLASS.id), sets.held().length]).toEqual(['visit', 1]);
});

test('an edit that storage refuses is marked, is held for backups, and is saved once there is room', async () => {
  const [sets, other, backend] = await twoTabs();
  const { update } = backend;
  const full = () => Promise.reject(quotaError());
  Object.assign(backend, { update: full });
  await sets.edit(CLASS.id, write(CLASS, ADA, 'note', 'Braids'));
  expect(sets.unkept.value.get(CLASS.id)).toBe('refused');
  expect(called(edited(sets.held()[0]), 'Ada').note).toBe('Braids');

  Object.assign(backend, { update });
  await other.edit(CLASS.id, write(CLASS, BERK, 'note', 'Tall'));
  await sets.saveRefused();
  await other.load();
  expect([sets.unkept.value.size, other.find(CLASS.id).people.map(({ note }) => note)]).toEqual([
    0,
    ['', 'Braids', 'Tall'],
  ]);
});

test('a note from one device and a later name from another both stand, in either order of import', async () => {
  vi.useFakeTimers({ now: 1000 });
  const noted = edited(CLASS, write(CLASS, ADA, 'note', 'Braids'));
  vi.setSystemTime(2000);
  const renamed = edited(CLASS, write(CLASS, ADA, 'name', 'Ada Kaya'), renameSet(CLASS, '5B'));
  for (const copies of [
    [noted, renamed],
    [renamed, noted],
  ]) {
    const sets = testSets();
    for (const copy of copies) await sets.put([uniteSets(copy, copy)]);
    await sets.load();
    expect(sets.all.value).toMatchObject([
      { name: '5B', people: [{}, { name: 'Ada Kaya', note: 'Braids' }, {}] },
    ]);
  }
});

test('two names or notes for one person are both kept, until somebody who sees both types over them', () => {
  const typed = (name, note, at) =>
    edited(CLASS, write(CLASS, ADA, 'name', name, at), write(CLASS, ADA, 'note', note, at));
  const [first, second] = [typed('Ada Kaya', 'Braids', 1), typed('Ada Öz', 'Tall', 2)];
  const both = united(first, second);
  const ada = called(both, 'Ada Öz');
  expect(ada).toMatchObject({ otherNames: ['Ada Kaya'], note: 'Braids; Tall' });
  const settled = edited(both, write(both, ada, 'name', 'Ada Kaya'), write(both, ada, 'note', ''));
  expect(called(united(settled, second), 'Ada Kaya')).toMatchObject({ otherNames: [], note: '' });
});

test('an edit made after one with the clock a year ahead still takes its place', () => {
  vi.useFakeTimers({ now: new Date(2027, 0) });
  const early = edited(CLASS, renameSet(CLASS, '5A'));
  vi.setSystemTime(new Date(2026, 0));
  expect(united(early, edited(early, renameSet(early, '5B'))).name).toBe('5B');
});

test('two who are one keep both pictures and ids, and a note that another device gave to either', () => {
  const joined = edited(CLASS, ...joining(CLASS, STRANGER, BERK));
  const noted = edited(CLASS, write(CLASS, STRANGER, 'note', 'Tall'));
  expect(roll(united(joined, noted))).toEqual(['Ada: Ada 1,Ada 2', 'Berk (Tall): Berk,IMG_0001']);
  expect(called(joined, 'Berk')).toMatchObject({ id: BERK.id, formerIds: [STRANGER.id] });
});

test('a picture given to someone else stays theirs through a merge', () => {
  const split = edited(CLASS, ...parting(CLASS, ADA.pictures[1]));
  const noted = edited(CLASS, write(CLASS, ADA, 'note', 'Braids'));
  expect(roll(united(noted, split))).toEqual([': Ada 2', ': IMG_0001', 'Ada (Braids): Ada 1', 'Berk: Berk']);
});

test('a removed person leaves no name, note or picture, and an older copy does not bring them back', () => {
  const noted = edited(CLASS, write(CLASS, BERK, 'note', 'Tall'));
  const without = edited(noted, removePerson(called(noted, 'Berk')), removePictures(BERK.pictures));
  expect(JSON.stringify(uniteSets(noted, without))).not.toMatch(/Berk|Tall|QmVyaw/);
});

test('somebody whose pictures two devices removed between them keeps their name and note', () => {
  const named = edited(CLASS, write(CLASS, ADA, 'name', 'Ada Kaya'), write(CLASS, ADA, 'note', 'Braids'));
  const [first, second] = ADA.pictures.map((picture) => edited(named, removePictures([picture])));
  expect(roll(united(first, second))).toContain('Ada Kaya (Braids): ');
});
