// Two tabs of one device and a second device, each used by a teacher who knows the faces and answers truly.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { changesOf as saving } from '../people/draft/changes.ts';
import { isLeaving, shownPhotos } from '../people/draft/draft.ts';
import { part } from '../people/draft/edits.ts';
import { asked } from '../people/draft/questions.ts';
import { removePerson, removePictures, write } from '../people/sets/edit.ts';
import { findPerson } from '../people/sets/picture-set.ts';
import { answering, folder, joining, more, parting, whole } from '../people/sets/sets.testkit.ts';
import { isSameSet } from '../people/sets/unite.ts';
import { exported, imported, testShell } from './shell.testkit.ts';

/** A photo is a child's number and a letter. Two of the children are called Emma. */
const NAMES = ['Ada', 'Berk', 'Emma', 'Emma', 'Can'];
const PHOTOS = NAMES.flatMap((_, child) => [`${child}a`, `${child}b`]);
const childIn = ({ digest }) => Number(digest[0]);
const NAMINGS = [
  (_, place) => `Pupil ${place + 1}`,
  (_, place) => `IMG_000${place}`,
  (photo, place) => `0${place} ${NAMES[photo[0]]}`,
  (photo, place) => `${NAMES[photo[0]]} (${place})`,
  (photo) => NAMES[photo[0]],
];
const FIRST = folder('Pupil 1=0a', 'Pupil 2=0b', 'Pupil 3=1a', 'Pupil 4=2a');

const step = fc.record({
  tab: fc.nat(2),
  kind: fc.constantFrom(
    ...'name name note note join part removePicture removePerson folder folder add load merge merge'.split(
      ' ',
    ),
  ),
  which: fc.nat(20),
  photos: fc.shuffledSubarray(PHOTOS, { minLength: 2, maxLength: 6 }),
  naming: fc.constantFrom(...NAMINGS),
  /** Clocks disagree, and are put back. */
  now: fc.nat(1000),
});

async function run(steps) {
  const [a, b] = [testShell(), testShell()];
  const tabs = [a, testShell(a.storage), b];
  for (const { pictureSets } of tabs) await pictureSets.keep(FIRST);
  const childOf = new Map();
  const typed = new Map();
  const removed = new Set();

  /** Everybody has one child's pictures, and it is the child that they have always been. */
  const look = (set) => {
    for (const { id, formerIds, pictures } of set.people) {
      const known = [id, ...formerIds].flatMap((own) => childOf.get(own) ?? []);
      const children = new Set([...known, ...pictures.map(childIn)]);
      expect(children.size).toBe(1);
      childOf.set(id, [...children][0]);
    }
  };
  const leave = ({ id, formerIds }) => {
    for (const own of [id, ...formerIds]) removed.add(own);
  };
  const typeOver = (person, field) => {
    const seen = field === 'name' ? [person.name, ...person.otherNames] : person.note.split('; ');
    for (const text of seen) typed.delete(text);
  };
  const bringIn = (set, { photos, naming }, isWhole) => {
    const entries = new Map(photos.map((photo, place) => [naming(photo, place), photo]));
    let draft = (isWhole ? whole : more)(set, ...[...entries].map((entry) => entry.join('=')));
    const isOf = (photo, { people: [person] }) => childOf.get(person?.id) === childIn(photo);
    // A newer photo stands beside the old one. All else that is not put to the teacher must be right by itself.
    for (const row of draft.rows.filter(({ photos }) => photos.some(({ gone }) => gone)))
      for (const photo of shownPhotos(row).filter(({ kept }) => !kept))
        if (!isOf(photo, row)) draft = part(row.key, photo)(draft);
    for (let [row] = asked(draft); row; [row] = asked(draft)) {
      const known = draft.rows.find(
        (each) => row.question.likely.includes(each.key) && isOf(row.photos[0], each),
      );
      const areSeveral = new Set(row.photos.map(childIn)).size > 1;
      draft = answering(draft, row, areSeveral ? 'apart' : (known?.people[0] ?? 'new'));
    }
    for (const { people } of draft.rows.filter(isLeaving)) people.forEach(leave);
    return saving(draft);
  };
  const changesOf = (set, each, text) => {
    const { kind, which } = each;
    if (kind === 'folder' || kind === 'add') return bringIn(set, each, kind === 'folder');
    const person = set.people[which % set.people.length];
    if (!person) return [];
    const picture = person.pictures.length > 1 && person.pictures[which % person.pictures.length];
    const twin = set.people.find(
      (other) => other !== person && childOf.get(other.id) === childOf.get(person.id),
    );
    if (kind === 'part') return picture ? parting(set, picture) : [];
    if (kind === 'removePicture') return picture ? [removePictures([picture])] : [];
    if (kind === 'removePerson') {
      leave(person);
      return [removePerson(person), removePictures(person.pictures)];
    }
    if (kind === 'join' && !twin?.name) return [];
    typeOver(person, kind === 'note' ? 'note' : 'name');
    if (kind === 'join') {
      typeOver(twin, 'name');
      return joining(set, person, twin);
    }
    typed.set(text, person.id);
    return [write(set, person, kind, text)];
  };

  look(FIRST);
  for (const [index, each] of steps.entries()) {
    vi.setSystemTime(each.now);
    const shell = tabs[each.tab];
    const sets = shell.pictureSets;
    if (each.kind === 'merge') await imported(shell, await exported(shell === b ? a : b));
    if (each.kind === 'merge' || each.kind === 'load') await sets.load();
    else await sets.edit(FIRST.id, ...changesOf(sets.find(FIRST.id), each, `Typed ${index}`));
    look(sets.find(FIRST.id));
  }

  const [fromA, fromB] = [await exported(a), await exported(b)];
  await imported(a, fromB);
  await imported(b, fromA);
  const [here, there] = [testShell(a.storage).pictureSets, testShell(b.storage).pictureSets];
  await Promise.all([here.load(), there.load()]);
  const set = here.find(FIRST.id);
  look(set);
  expect(isSameSet(set, there.find(FIRST.id))).toBe(true);
  for (const [text, id] of typed) {
    if (removed.has(id)) continue;
    const { name, otherNames, note } = findPerson(set, id);
    expect([name, ...otherNames, ...note.split('; ')]).toContain(text);
  }
}

test('over any edits, updates, tabs and merges, no picture changes hands and nothing typed is lost', async () => {
  await fc
    .assert(fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), run), { numRuns: 150 })
    .finally(() => vi.useRealTimers());
}, 30_000);
