import { expect, test } from 'vitest';
import { givenFirst } from './names.ts';

test.each([
  ['Hale,  Nora', 'Nora Hale'],
  ['Boyd, Marcus, Jr.', 'Marcus Boyd Jr.'],
  ['Boyd Jr., Marcus', 'Marcus Boyd Jr.'],
  ['Marcus Boyd, Jr.', 'Marcus Boyd Jr.'],
  ['Marcus Boyd Jr.', 'Marcus Boyd Jr.'],
  ['Ii, Naoko', 'Naoko Ii'],
  ['王, 芳', '王芳'],
  ['王 芳', '王 芳'],
  ['Ali, Ayşe, Can', 'Ali, Ayşe, Can'],
  ['', ''],
])('%j is said %j', (written, said) => {
  expect(givenFirst(written)).toBe(said);
});
