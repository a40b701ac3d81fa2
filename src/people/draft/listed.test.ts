import { expect, test } from 'vitest';
import { write } from '../sets/edit.ts';
import { answered, brought, called, edited, files, folder, roll, whole } from '../sets/sets.testkit.ts';
import { draftOf } from './draft.ts';
import { addBox, remove, rename, settleByName } from './edits.ts';
import { nameByFiles, nameInOrder, shiftEarlier, shiftLater, withoutPhotos } from './listed.ts';
import { asked } from './questions.ts';

const CAMERA = folder('IMG_0001=a', 'IMG_0002=b', 'IMG_0003=c');
const pupils = (...names) => names.map((name) => ({ name, cells: [name] }));
const shown = (draft) => [
  draft.rows.map(({ name }) => name).join(),
  [...withoutPhotos(draft), ...draft.spare].join(),
];

test('a list fills the names in order, and is shifted where a photo or a name is missing', () => {
  const draft = nameInOrder(draftOf(CAMERA), pupils('Ada', 'Berk', 'Can', 'Deniz'));
  const { key } = draft.rows[1];
  expect(shown(draft)).toEqual(['Ada,Berk,Can', 'Deniz']);
  expect(shown(shiftEarlier(key)(draft))).toEqual(['Ada,Can,Deniz', 'Berk']);
  expect(shown(shiftLater(key)(draft))).toEqual(['Ada,,Berk', 'Can,Deniz']);
  expect(shown(shiftEarlier(key)(shiftLater(key)(draft)))).toEqual(shown(draft));
  expect(roll(answered(shiftEarlier(key)(draft)))).toEqual(['Ada: a', 'Can: b', 'Deniz: c']);
});

test('a typed name stays with its face through a shift and another list', () => {
  const listed = nameInOrder(draftOf(CAMERA), pupils('Ada', 'Berk', 'Can'));
  const draft = rename(listed.rows[1].key, 'Zeynep')(listed);
  expect(shown(shiftLater(draft.rows[0].key)(draft))).toEqual([',Zeynep,Ada', 'Can']);
  expect(shown(nameInOrder(draft, pupils('Ece', 'Zeynep', 'Filiz')))).toEqual(['Ece,Zeynep,Filiz', '']);
});

test('two of one name on a list are two people', () => {
  expect(roll(answered(nameInOrder(draftOf(CAMERA), pupils('Ali', 'Ali', 'Can'))))).toEqual([
    'Ali: a',
    'Ali: b',
    'Can: c',
  ]);
});

test('a list that holds the files’ numbers names them in any order, but never a roster’s places', () => {
  const list = [
    ['Can', '4023'],
    ['Ada', '4017'],
    ['Lena', '4102'],
    ['Berk', '4020'],
  ].map((cells) => ({ name: cells[0], cells }));
  const numbered = nameByFiles(draftOf(folder('4017=a', '4020=b', '4023=c')), list);
  expect(shown(numbered)).toEqual(['Ada,Berk,Can', 'Lena']);
  const places = {
    ...CAMERA,
    pictures: CAMERA.pictures.map((picture, at) => ({ ...picture, source: `Sheet #${list[at].cells[1]}` })),
  };
  expect([nameByFiles(draftOf(CAMERA), list), nameByFiles(draftOf(edited(places)), list)]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a list over new photos of a known class asks about each, and one answer keeps everyone’s progress', () => {
  const known = folder('Ada', 'Berk', 'Can');
  const set = edited(known, write(known, called(known, 'Ada'), 'note', 'Braids'));
  const draft = nameInOrder(whole(set, 'IMG_1=a', 'IMG_2=b', 'IMG_3=c'), pupils('Ada', 'Berk', 'Can'));
  expect(asked(draft)).toHaveLength(3);
  const saved = answered(settleByName(draft));
  expect(roll(saved)).toEqual(['Ada (Braids): a', 'Berk: b', 'Can: c']);
  expect(saved.people.map(({ id }) => id)).toEqual(set.people.map(({ id }) => id));
});

test.each([
  [true, 'Ada: 0,0|Berk: 1,0|Can: 0,1'],
  [false, 'Ada: 0,1|Berk: 1,0|Can: 0,0'],
])('on a sheet (a grid: %s) boxes take their names as %s', (isGrid, expected) => {
  const sheet = { title: 'Sheet', digest: 's', isGrid, cut: ({ x, y }) => `${x},${y}` };
  const boxes = [
    [0, 1],
    [1, 0],
    [0, 0],
  ].map(([x, y]) => addBox(sheet, { x, y, width: 1, height: 1 }));
  const draft = boxes.reduce((now, edit) => edit(now), { ...draftOf(CAMERA), rows: [] });
  const { rows } = nameInOrder(draft, pupils('Ada', 'Berk', 'Can'));
  expect(rows.map(({ photos }) => photos[0].source)).toEqual(['Sheet #1', 'Sheet #2', 'Sheet #3']);
  expect(rows.map(({ name, photos }) => `${name}: ${photos[0].data}`).join('|')).toBe(expected);
});

test('one typed name uses up one of two alike on a list', () => {
  const draft = draftOf(CAMERA);
  const typed = rename(draft.rows[0].key, 'Ali')(draft);
  expect(shown(nameInOrder(typed, pupils('Ali', 'Berk', 'Ali')))).toEqual(['Ali,Berk,Ali', '']);
});

test('a mended spelling shifts with the list, and a removed face’s name is still shown', () => {
  const draft = nameInOrder(draftOf(CAMERA), pupils('Ada', 'Berk Oz', 'Can', 'Deniz'));
  const [first, second] = draft.rows.map(({ key }) => key);
  expect(shown(shiftEarlier(first)(rename(second, 'Berk Öz')(draft)))).toEqual(['Berk Öz,Can,Deniz', 'Ada']);
  expect(shown(remove(first)(draft))[1]).toBe('Ada,Deniz');
});

test('a further photo comes after those that a list has been laid over', () => {
  const listed = nameInOrder(draftOf(CAMERA), pupils('Ada', 'Can'));
  const draft = brought(shiftLater(listed.rows[1].key)(listed), files('IMG_0004=d'), false);
  const set = answered(nameInOrder(draft, pupils('Ada', 'Berk', 'Can', 'Deniz')));
  expect(roll(set)).toEqual(['Ada: a', 'Berk: b', 'Can: c', 'Deniz: d']);
});

test('names that a list gave to files follow a corrected list, before and after saving', () => {
  const list = (...names) => names.map((name, at) => ({ name, cells: [name, `401${at}`] }));
  const swapped = nameByFiles(draftOf(folder('4010=a', '4011=b')), list('Berk', 'Ada'));
  for (const draft of [swapped, draftOf(answered(swapped))])
    expect(roll(answered(nameByFiles(draft, list('Ada', 'Berk'))))).toEqual(['Ada: a', 'Berk: b']);
});
