import { expect, test } from 'vitest';
import { removePerson, removePictures, write } from '../sets/edit.ts';
import { namedPictures, withPeople } from '../sets/picture-set.ts';
import { emptyRecord } from '../sets/record.ts';
import {
  answered,
  brought,
  called,
  edited,
  files,
  folder,
  joining,
  more,
  parting,
  roll,
  rowFor,
  updated,
  whole,
} from '../sets/sets.testkit.ts';
import { uniteSets } from '../sets/unite.ts';
import { changesOf } from './changes.ts';
import { draftOf, isLeaving, markOf, NEW_SET, staying } from './draft.ts';
import { keep, part, rename, settleByName } from './edits.ts';
import { asked } from './questions.ts';

const CLASS = folder('Ada 1', 'Ada 2', 'Berk', 'IMG_0001');
const [STRANGER, ADA, BERK] = CLASS.people;
const EMPTY = withPeople(emptyRecord(NEW_SET, 'Class'));
/** Who is shown as new, as leaving and as changed. */
const effects = (draft) => {
  const marked = (...marks) => staying(draft).filter((row) => marks.includes(markOf(row, false)));
  return [marked('new'), draft.rows.filter(isLeaving), marked('newPicture', 'renamed')].map((rows) =>
    rows
      .map(({ name }) => name)
      .sort()
      .join(),
  );
};
const likelyIn = (draft) =>
  asked(draft).map(({ question }) =>
    question.likely.map((key) => draft.rows.find((row) => row.key === key).name),
  );

test.each([
  ['Pupil #', 'Pupil 7'],
  ['7C (#)', '7C (7)'],
])('of a class numbered as %s, one leaves, one is new, and the rest are untouched', (pattern, joiner) => {
  const entry = (number, child = number) => `${pattern.replace('#', number)}=${child}`;
  const unnamed = folder(...[1, 2, 3, 4, 5, 6].map((number) => entry(number)));
  const names = ['Ada', 'Berk', 'Can', 'Deniz', 'Ece', 'Filiz'];
  const set = edited(unnamed, ...unnamed.people.map((each, at) => write(unnamed, each, 'name', names[at])));
  const rest = ['Ada: 1', 'Berk: 2', 'Deniz: 4', 'Ece: 5', 'Filiz: 6'];

  const joined = whole(set, ...[1, 2, 4, 5, 6, 7].map((number) => entry(number)));
  expect(effects(joined)).toEqual([joiner, 'Can', '']);
  expect(roll(answered(joined)).sort()).toEqual([...rest, `${joiner}: 7`].sort());

  const renumbered = whole(set, ...[1, 2, 4, 5, 6, 7].map((child, at) => entry(at + 1, child)));
  expect(effects(renumbered)).toEqual([pattern.replace('#', 6), 'Can', '']);
  expect(roll(answered(renumbered))).toEqual(expect.arrayContaining(rest));
  expect(called(answered(renumbered), 'Filiz').id).toBe(called(set, 'Filiz').id);
});

test.each([
  ['a pupil joins', ['Ada 1', 'Ada 2', 'Berk', 'IMG_0001', 'Can'], ['Can', '', '']],
  ['a pupil leaves', ['Ada 1', 'Ada 2', 'IMG_0001'], ['', 'Berk', '']],
  ['a photo is retaken', ['Ada 1', 'Ada 2', 'Berk=new', 'IMG_0001'], ['', '', 'Berk']],
  ['a file is renamed', ['Ada 1', 'Ada 2', 'Berk Öz=Berk', 'Can=IMG_0001'], ['', '', 'Berk Öz,Can']],
  ['files move to a subfolder', ['Ada/1=Ada 1', 'Ada/2=Ada 2', 'Berk', 'IMG_0001'], ['', '', '']],
])('when %s, the update says so and asks nothing', (_, entries, expected) => {
  expect(effects(whole(CLASS, ...entries))).toEqual(expected);
  expect(updated(CLASS, ...entries).pictures).toHaveLength(entries.length);
});

test('the same folder changes nothing, whatever was done in the editor', () => {
  const set = answered(
    more(
      edited(
        CLASS,
        ...joining(CLASS, STRANGER, BERK),
        write(CLASS, BERK, 'name', 'Berk Öz'),
        ...parting(CLASS, ADA.pictures[1]),
      ),
      'Deniz',
    ),
  );
  expect(namedPictures(set).map(({ name }) => name)).toEqual([
    'Ada 2',
    'Ada',
    'Berk Öz 1',
    'Berk Öz 2',
    'Deniz',
  ]);
  expect(updated(set, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001')).toEqual(set);
});

test('a typed name stays when her roll number changes', () => {
  const set = folder('04 Aida=a', 'Berk');
  const corrected = edited(set, write(set, called(set, 'Aida'), 'name', 'Ada'));
  expect(roll(updated(corrected, '05 Aida=a', 'Berk'))).toEqual(['Ada: a', 'Berk: Berk']);
  expect(likelyIn(whole(corrected, '05 Aida=new', 'Berk'))).toEqual([['Ada']]);
});

test('a camera’s file that has changed is asked about, and the answer decides', () => {
  const set = edited(CLASS, write(CLASS, STRANGER, 'name', 'Can'), write(CLASS, STRANGER, 'note', 'Tall'));
  const draft = whole(set, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001=cropped');
  expect(likelyIn(draft)).toEqual([['Can']]);
  expect(called(answered(draft, called(set, 'Can')), 'Can')).toMatchObject({
    id: STRANGER.id,
    note: 'Tall',
    pictures: [{ digest: 'cropped', formerIds: [STRANGER.pictures[0].id] }],
  });
  expect(roll(answered(draft, 'new'))).toEqual([': cropped', 'Ada: Ada 1,Ada 2', 'Berk: Berk']);
});

test('a new file with a name that the set has is asked about', () => {
  for (const draft of [
    more(CLASS, 'Berk=other'),
    whole(CLASS, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001', 'Berk 2=other'),
  ]) {
    expect(roll(answered(draft, 'new')).slice(2)).toEqual(['Berk: Berk', 'Berk: other']);
    expect(roll(answered(draft, BERK)).slice(2)).toEqual(['Berk: Berk,other']);
  }
});

test('a new file with a removed person’s name gets their progress only if it is said to be them', () => {
  const draft = more(edited(CLASS, removePerson(BERK)), 'Berk=other');
  const [other, same] = ['new', 'returned'].map((answer) => called(answered(draft, answer), 'Berk'));
  expect([other.id === BERK.id, other.formerIds, same.formerIds]).toEqual([false, [], [BERK.id]]);
});

test('two devices that each gain an Emma have two Emmas, unless it is the same file', () => {
  const gaining = (content) => answered(more(CLASS, `Emma=${content}`));
  const emmas = (a, b) => roll(edited(uniteSets(gaining(a), gaining(b)))).slice(3);
  expect([emmas('x', 'y').sort(), emmas('x', 'x')]).toEqual([['Emma: x', 'Emma: y'], ['Emma: x']]);
});

test('one of her files renamed for somebody else moves only if the player says so', () => {
  const draft = whole(CLASS, 'Ada 1', 'Berk 2=Ada 2', 'Berk', 'IMG_0001');
  expect(roll(answered(draft, ADA)).slice(1)).toEqual(['Ada: Ada 1,Ada 2', 'Berk: Berk']);
  expect(roll(answered(draft, BERK)).slice(1)).toEqual(['Ada: Ada 1', 'Berk: Berk,Ada 2']);
});

test('whoever was removed in the editor stays out when the folder is chosen again', () => {
  const without = edited(CLASS, removePerson(BERK), removePictures(BERK.pictures));
  const draft = whole(without, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001', 'Can');
  expect(effects(draft)).toEqual(['Can', '', '']);
});

test('numbered files are asked about, unless the set shows what the numbers mean', () => {
  const pupils = ['Pupil 1', 'Pupil 2', 'Pupil 3', 'Pupil 4'];
  const first = whole(EMPTY, ...pupils, 'Teacher');
  expect(answered(first, 'new').people).toHaveLength(2);
  const set = answered(first, 'apart');
  expect(set.people.map(({ name }) => name)).toEqual([...pupils, 'Teacher']);
  expect(effects(more(set, 'Pupil 5', 'Pupil 6'))).toEqual(['Pupil 5,Pupil 6', '', '']);
  expect(roll(answered(more(set, 'Can 1', 'Can 2'), 'new'))[0]).toBe('Can: Can 1,Can 2');
});

test.each([
  [
    ['7A/Ada', '7A/Berk'],
    ['Ada', 'Berk'],
  ],
  [
    ['Emma', 'Emma (1)'],
    ['Emma', 'Emma (1)'],
  ],
  [
    ['Pupil 1', 'Pupil 2'],
    ['Pupil 1', 'Pupil 2'],
  ],
  [
    ['Can=jpg', 'Can=png'],
    ['Can', 'Can'],
  ],
])('a first folder with %j asks whether they are one person', (entries, names) => {
  const draft = whole(EMPTY, ...entries, 'Zeynep');
  expect(answered(draft, 'apart').people.map(({ name }) => name)).toEqual([...names, 'Zeynep']);
});

test('files that move into a subfolder keep their people’s names', () => {
  const set = updated(folder('Ada', 'Berk', 'Ece'), 'Girls/Ada=Ada', 'Berk', 'Girls/Ece=Ece');
  expect(roll(set)).toEqual(['Ada: Ada', 'Berk: Berk', 'Ece: Ece']);
});

test('a pupil’s number is no part of the name, and a label before numbers is no name', () => {
  const names = (...entries) =>
    whole(EMPTY, ...entries)
      .rows.map(({ name }) => name)
      .sort();
  expect(
    names(
      'STU014_Lena_Marsh',
      '7B-12-Ivo Brandt',
      '何子轩20230106',
      '20230107王芳',
      'Owen Webb (4020)',
      'Rosa_STU015',
      'R2D2',
    ),
  ).toEqual(['Ivo Brandt', 'Lena Marsh', 'Owen Webb', 'R2D2', 'Rosa', '何子轩', '王芳']);
  expect(names('STU014', 's1234567', 'student4017', 'Ada')).toEqual(['', '', '', 'Ada']);
  expect(names('Maple_4017', 'Maple_4020', 'Maple_4023', 'Ada')).toEqual(['', '', '', 'Ada']);
  expect(names('STU01_Ali', 'STU02_Ali', 'STU03_Ali')).toEqual(['Ali', 'Ali', 'Ali']);
});

/** `Ada=x` is the portrait x with Ada under it. */
const roster = (...entries) =>
  files(...entries).map((file, place) => ({ ...file, source: `Roster #${place + 1}`, told: file.source }));
const ROSTER = answered(
  brought(draftOf(EMPTY), roster('Nora Hale=n', 'Owen Web=o', 'Rosa=r', 'Linh=l'), true),
);
const newer = (set, entries, unpictured) => brought(draftOf(set), roster(...entries), true, unpictured);
const idsOf = (set, ...names) => names.map((name) => called(set, name).id);

test('a newer roster keeps everyone who is still on it, by their photo or else by their name', () => {
  const draft = newer(ROSTER, ['Ivo=i', 'Owen Webb=o', 'Nora Hale=n2'], ['Linh']);
  expect(effects(draft)).toEqual(['Ivo', 'Rosa', 'Nora Hale,Owen Webb']);
  const set = answered(draft);
  expect(roll(set)).toEqual(['Ivo: i', 'Linh: l', 'Nora Hale: n2', 'Owen Webb: o']);
  expect(idsOf(set, 'Nora Hale', 'Owen Webb', 'Linh')).toEqual(
    idsOf(ROSTER, 'Nora Hale', 'Owen Web', 'Linh'),
  );
  expect(changesOf(newer(set, ['IVO=i', 'Owen Webb=o', 'Nora Hale=n2'], ['Linh']))).toEqual([]);
});

test('a newer roster’s photo under a known name can be somebody else, and a leaver can be kept', () => {
  const draft = newer(ROSTER, ['Nora Hale=other', 'Owen Web=o', 'Linh=l']);
  const [nora, rosa] = ['Nora Hale', 'Rosa'].map((name) => rowFor(draft, called(ROSTER, name)));
  const set = answered(keep(rosa.key)(part(nora.key, nora.photos[0])(draft)));
  expect(roll(set)).toEqual(['Linh: l', 'Nora Hale: other', 'Owen Web: o', 'Rosa: r']);
  expect(idsOf(set, 'Nora Hale')).not.toEqual(idsOf(ROSTER, 'Nora Hale'));
});

test('two new photos under one known name are both asked about, and no one answer settles them', () => {
  const draft = newer(ROSTER, ['Rosa=a', 'Rosa=b', 'Owen Web=o', 'Linh=l']);
  expect(likelyIn(settleByName(draft))).toEqual([['Rosa'], ['Rosa']]);
});

test('a name that is emptied stays empty, and one that is typed like another’s is asked about', () => {
  const draft = draftOf(ROSTER);
  const { key } = rowFor(draft, called(ROSTER, 'Rosa'));
  expect(roll(answered(rename(key, '')(draft)))).toContain(': r');
  expect(likelyIn(rename(key, 'hale, nora')(draft))).toEqual([['Nora Hale']]);
});

test('a known name is asked about where its number is another, or the rest of the class is', () => {
  const listed = (...entries) =>
    entries.map(([number, told, digest]) => ({ ...files(`${number}=${digest}`)[0], told }));
  const rest = [
    [4012, 'Owen', 'o'],
    [4013, 'Rosa', 'r'],
  ];
  const set = answered(brought(draftOf(EMPTY), listed([4011, 'Nora', 'n'], ...rest), true));
  const again = (number) => likelyIn(brought(draftOf(set), listed([number, 'Nora', 'x'], ...rest), true));
  expect([again(4011), again(5999)]).toEqual([[], [['Nora']]]);
  expect(likelyIn(whole(folder('Emma', 'Ali', 'Can'), 'Emma=other', 'Zoe', 'Ivo'))).toEqual([['Emma']]);
});
