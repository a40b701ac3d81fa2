import { expect, test } from 'vitest';
import { giveToStranger, joinPeople, removePerson, removePictures, write } from './edit.ts';
import { matchFiles } from './match.ts';
import { withPeople } from './picture-set.ts';
import { emptyRecord } from './record.ts';
import { answered, called, edited, files, folder, roll, updated } from './sets.testkit.ts';
import { uniteSets } from './unite.ts';
import { effectsOf } from './update.ts';

const CLASS = folder('Ada 1', 'Ada 2', 'Berk', 'IMG_0001');
const [STRANGER, ADA, BERK] = CLASS.people;
const whole = (set, ...entries) => matchFiles(set, files(...entries), true);
const more = (set, ...entries) => matchFiles(set, files(...entries), false);
const effects = (match) =>
  Object.values(
    effectsOf(
      match,
      match.arrivals.map(({ answer }) => answer),
    ),
  ).map((people) => people.map(({ name }) => name).join());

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
        joinPeople(CLASS, STRANGER, BERK),
        write(CLASS, BERK, 'name', 'Berk Öz'),
        giveToStranger(ADA.pictures[1]),
      ),
      'Deniz',
    ),
  );
  expect(set.faces.map(({ name }) => name)).toEqual(['Ada 2', 'Ada', 'Berk Öz 1', 'Berk Öz 2', 'Deniz']);
  expect(updated(set, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001')).toEqual(set);
});

test('a typed name stays when her roll number changes', () => {
  const set = folder('04 Aida=a', 'Berk');
  const corrected = edited(set, write(set, called(set, 'Aida'), 'name', 'Ada'));
  expect(roll(updated(corrected, '05 Aida=a', 'Berk'))).toEqual(['Ada: a', 'Berk: Berk']);
  expect(whole(corrected, '05 Aida=new', 'Berk').arrivals).toMatchObject([{ likely: [{ name: 'Ada' }] }]);
});

test('a camera’s file that has changed is asked about, and the answer decides', () => {
  const set = edited(CLASS, write(CLASS, STRANGER, 'name', 'Can'), write(CLASS, STRANGER, 'note', 'Tall'));
  const match = whole(set, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001=cropped');
  expect(match.arrivals.map(({ answer, likely }) => [answer, likely])).toEqual([
    [undefined, [called(set, 'Can')]],
  ]);
  expect(called(answered(match, called(set, 'Can')), 'Can')).toMatchObject({
    id: STRANGER.id,
    note: 'Tall',
    pictures: [{ digest: 'cropped', formerIds: [STRANGER.pictures[0].id] }],
  });
  expect(roll(answered(match, 'new'))).toEqual([': cropped', 'Ada: Ada 1,Ada 2', 'Berk: Berk']);
});

test('a new file with a name that the set has is asked about', () => {
  for (const match of [
    more(CLASS, 'Berk=other'),
    whole(CLASS, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001', 'Berk 2=other'),
  ]) {
    expect(roll(answered(match, 'new')).slice(2)).toEqual(['Berk: Berk', 'Berk: other']);
    expect(roll(answered(match, BERK)).slice(2)).toEqual(['Berk: Berk,other']);
  }
});

test('a new file with a removed person’s name gets their progress only if it is said to be them', () => {
  const match = more(edited(CLASS, removePerson(BERK)), 'Berk=other');
  const [other, same] = ['new', 'returned'].map((answer) => called(answered(match, answer), 'Berk'));
  expect([other.id === BERK.id, other.formerIds, same.formerIds]).toEqual([false, [], [BERK.id]]);
});

test('two devices that each gain an Emma have two Emmas, unless it is the same file', () => {
  const gaining = (content) => answered(more(CLASS, `Emma=${content}`));
  const emmas = (a, b) => roll(edited(uniteSets(gaining(a), gaining(b)))).slice(3);
  expect([emmas('x', 'y').sort(), emmas('x', 'x')]).toEqual([['Emma: x', 'Emma: y'], ['Emma: x']]);
});

test('one of her files renamed for somebody else moves only if the player says so', () => {
  const match = whole(CLASS, 'Ada 1', 'Berk 2=Ada 2', 'Berk', 'IMG_0001');
  expect(roll(answered(match, ADA)).slice(1)).toEqual(['Ada: Ada 1,Ada 2', 'Berk: Berk']);
  expect(roll(answered(match, BERK)).slice(1)).toEqual(['Ada: Ada 1', 'Berk: Berk,Ada 2']);
});

test('whoever was removed in the editor stays out when the folder is chosen again', () => {
  const without = edited(CLASS, removePerson(BERK), removePictures(BERK.pictures));
  const match = whole(without, 'Ada 1', 'Ada 2', 'Berk', 'IMG_0001', 'Can');
  expect([effects(match), match.passed]).toEqual([['Can', '', ''], files('Berk')]);
});

test('numbered files are asked about, unless the set shows what the numbers mean', () => {
  const pupils = ['Pupil 1', 'Pupil 2', 'Pupil 3', 'Pupil 4'];
  const first = whole(withPeople(emptyRecord('new', '')), ...pupils, 'Teacher');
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
    ['Can=jpg', 'Can=png'],
    ['Can', 'Can'],
  ],
])('a first folder with %j asks whether they are one person', (entries, names) => {
  const match = matchFiles(withPeople(emptyRecord('new', 'Class')), files(...entries, 'Zeynep'), true);
  expect(answered(match, 'apart').people.map(({ name }) => name)).toEqual([...names, 'Zeynep']);
});

test('files that move into a subfolder keep their people’s names', () => {
  const set = updated(folder('Ada', 'Berk', 'Ece'), 'Girls/Ada=Ada', 'Berk', 'Girls/Ece=Ece');
  expect(roll(set)).toEqual(['Ada: Ada', 'Berk: Berk', 'Ece: Ece']);
});
