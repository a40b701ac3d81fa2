import { expect, test } from 'vitest';
import { joinList } from './join.ts';

/** Pupils are called A, B, C… in order, and a photo with no pupil is a dash. */
function join(rows: string[], sources: string[]) {
  const pupils = rows.map((row, index) => ({ name: 'ABCDEFGH'[index], cells: row.split(' ') }));
  return joinList(pupils, sources)
    ?.map((pupil) => pupil?.name ?? '-')
    .join('');
}

const CLASS = ['1 4017 nhale@school.example', '2 4020 owebb@school.example', '3 4023 mboyd@school.example'];

test.each([
  [CLASS, ['4023', 'photos/004017', '9999'], 'CA-'],
  [CLASS, ['OWebb', 'nhale'], 'BA'],
  [CLASS, ['03', '01', '02'], 'CAB'],
  [CLASS, ['STU4020', 'STU4017'], 'BA'],
  [['STU014', 'STU015'], ['stu_015', '14'], 'BA'],
  [['1 C:\\7B\\IMG_0002.JPG', '2 IMG_0001.jpg'], ['photos/IMG_0001', 'photos/IMG_0002'], 'BA'],
  [['1 2.jpg', '2 1.jpg'], ['1', '2'], 'BA'],
  [['1 412', '2 587'], ['photos/IMG_0412', 'photos/IMG_0587'], 'AB'],
  [['4017', '4017', '4020', '4023', '4026'], ['4017', '4020', '4023', '4026'], '-CDE'],
  [['4017', '4020', '4023'], ['7A/4017', '7B/4017', '4020', '4023'], '--BC'],
])('%j joins %j as %s', (rows, sources, expected) => {
  expect(join(rows, sources)).toBe(expected);
});

test.each([
  ['a row number and a pupil number disagree', ['1 2', '2 3', '3 1'], ['1', '2', '3']],
  ['a camera counted from 1', CLASS, ['IMG_0001', 'IMG_0002', 'IMG_0003']],
  ['the numbers go beyond the rows', ['1', '2', '3', '4', '5'], ['1', '2', '4', '5', '41']],
  ['one matches by chance', ['412', '587', '33'], ['IMG_0411', 'IMG_0412', 'IMG_0413']],
  ['a camera ran through every number', ['4017', '4019'], [16, 17, 18, 19, 20].map((n) => `IMG_40${n}`)],
  ['the prefixes differ', ['STU014', 'STU015'], ['IMG_0014', 'IMG_0015']],
  ['everyone shares the key', ['7', '7', '7'], ['7']],
  ['nothing matches', CLASS, ['a', 'b']],
  ['there are no photos', CLASS, []],
])('nothing is joined if %s', (_, rows, sources) => {
  expect(join(rows, sources)).toBeUndefined();
});
