import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { removePerson, write } from './edit.ts';
import { pictureSetFormat } from './format.ts';
import { findPerson, namedPictures, withPeople } from './picture-set.ts';
import { answered, called, edited, files, more, roll, updated, whole } from './sets.testkit.ts';
import { isSameSet, uniteSets } from './unite.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../storage/fixtures/${name}`, import.meta.url), 'utf8'));
const opened = (stored) => withPeople(pictureSetFormat.read(stored).value);
/** One set as release 1.1.0 made it, and after every kind of edit. */
const SECOND = fixture('picture-set-v2.json');

test('a set of version 1 gains people, whose ids never change, and its pictures keep the names that rounds know', () => {
  const sources = ['Ada 1', 'Ada (2)', 'IMG_0412', 'Işık_Can', '_MG_0412', '王芳'];
  const pictures = files(...sources).map(({ source, data }) => ({ name: source, data }));
  const set = opened({ id: 'old', name: 'Class', pictures });
  expect(set.people.map(({ id, name, pictures }) => [id, name, pictures.map(({ id }) => id).sort()])).toEqual(
    [
      ['qkoeg1', '', ['IMG_0412']],
      ['flleij', 'Ada', ['Ada (2)', 'Ada 1']],
      ['p7p8i7', 'Işık Can', ['Işık_Can']],
      ['ni6ong', 'MG 0412', ['_MG_0412']],
      ['1ptvybf', '王芳', ['王芳']],
    ],
  );

  const match = whole(set, ...sources.map((source) => `${source}=sharper ${source}`));
  const sharper = answered(match, called(set, ''), called(set, 'MG 0412'));
  expect(sharper.people.map(({ id }) => id)).toEqual(set.people.map(({ id }) => id));
  expect(sharper.pictures.flatMap(({ formerIds }) => formerIds).sort()).toEqual([...sources].sort());
});

test.each(Object.entries(SECOND))('the %s set of version 2 opens whole, with the same ids', (_, old) => {
  const set = opened(old);
  const idsOf = (picture) => [picture.id, ...picture.formerIds];
  expect([set.id, set.name, set.folder]).toEqual([old.id, old.name, old.folder]);
  expect(set.people.map(({ id, name, note, formerIds }) => ({ id, name, note, formerIds }))).toEqual(
    old.people.map(({ id, name, note, formerIds }) => ({ id, name, note, formerIds })),
  );
  expect(set.pictures).toHaveLength(old.pictures.length);
  for (const { id, ...picture } of old.pictures)
    expect(namedPictures(set).find((face) => idsOf(face).includes(id))).toMatchObject(picture);
});

test('an older copy of version 2 undoes nothing, before or after further edits', () => {
  const [first, later] = [opened(SECOND.first), opened(SECOND.edited)];
  expect(isSameSet(uniteSets(first, later), later)).toBe(true);
  const berk = called(later, 'Berk Öz');
  const further = edited(later, write(later, berk, 'note', ''), removePerson(called(later, 'Filiz')));
  expect(isSameSet(uniteSets(uniteSets(further, first), later), further)).toBe(true);
});

test('in a set of version 2, a typed name stays, a file’s name follows it, and removals hold', () => {
  const entries = [
    'Ada Kaya=Ada 1',
    'Ada 2',
    '05 Berke=04 Berk',
    'Can',
    'IMG_0001',
    'Deniz',
    '_MG_0412',
    '王芳=retaken',
  ];
  const set = updated(opened(SECOND.edited), ...entries);
  expect(set.people.map(({ name }) => name).join()).toBe('Ada Kaya,Berk Öz,Can,Filiz,Işık,MG 0412,王芳');
  const returned = answered(more(set, 'Ece=new'), 'returned');
  expect(called(returned, 'Ece').formerIds).toEqual(['11kyfv8']);
});

test('somebody who left a set of version 2 and came back outlasts the copy that lacks them', () => {
  const ece = SECOND.first.people.find(({ name }) => name === 'Ece');
  const back = {
    ...SECOND.edited,
    people: [...SECOND.edited.people, { ...ece, note: 'Back', editedAt: 1788771600009 }],
    pictures: [...SECOND.edited.pictures, SECOND.first.pictures.find(({ name }) => name === 'Ece')],
  };
  const set = withPeople(uniteSets(opened(SECOND.edited), opened(back)));
  expect(findPerson(set, ece.id)).toMatchObject({ name: 'Ece', note: 'Back', pictures: [{ digest: 'Ece' }] });
});

test('a set of version 3 opens as it was stored', () => {
  const set = opened(fixture('picture-set-v3.json'));
  expect(roll(set)).toEqual([': Ada 2', 'Ada Öz (Braids; Tall): Ada 1', 'Berk: retaken,IMG_0001']);
  expect(called(set, 'Ada Öz').otherNames).toEqual(['Ada Kaya']);
  expect(more(set, 'Can=new').rows.find(({ name }) => name === 'Can').question.departed).toBeDefined();
});
