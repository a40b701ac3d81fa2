import { expect, test } from 'vitest';
import { listOf, readClassList } from './class-list.ts';

const NAMES = ['Ada King', 'Işık Öz', '王芳'];

test.each([
  'Ada King\nIşık Öz\n王芳',
  '\r\n Ada   King \r\n\r\nIşık Öz\r\n王芳\r\n',
  '1. Ada King\n2) Işık Öz\n3、王芳\n4.',
  '1 Ada King\n2 Işık Öz\n3 王芳',
  '- Ada King\n• Işık Öz\n* 王芳',
  'No\tFirst name\tSurname\tEmail\n1\tAda\tKing\tada@example.org\n\t\t\t\n2\tIşık\tÖz\t2014-03-01\n3\t王芳\t\t\n4\t\t\t',
  'Sıra\tAdı Soyadı\n1\tAda King\n2\tIşık Öz\n3\t王芳',
])('%j is the same three names', (text) => {
  expect(readClassList(text).value).toEqual(NAMES);
});

test('what only looks like numbering, or like markup, stays', () => {
  const teams = ['Adi', '5-A', '6-A', '3 Musketeers', '7B', '2', '<b>Ali</b>', '=1+1', 'King, Ada'];
  expect(readClassList(teams.join('\n')).value).toEqual(teams);
});

test.each([
  [Array.from({ length: 41 }, (_, index) => `P${index}`).join('\n'), /41 names, and a match takes 40/],
  ['Ali\nAyşe\nALİ', /Two players are called “ALİ”/],
  ['Ali, Ayşe, Can', /line of its own/],
  ['Ali\tAyşe\tCan', /line of its own/],
  [`Ali\n${'x'.repeat(41)}`, /longer than 40/],
])('%j is refused', (text, message) => {
  expect(readClassList(text).reason).toMatch(message);
});

test('a picture set gives those of its people who have names', () => {
  const people = ['', ...NAMES].map((name) => ({ name }));
  expect(readClassList(listOf({ people })).value).toEqual(NAMES);
});
