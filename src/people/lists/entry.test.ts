import { expect, test } from 'vitest';
import { EMPTY_ENTRY, readEntry, withTable, withText } from './entry.ts';
import { tableOfText } from './table.ts';

const LIST = 'No\tName\tGender\n1\tAli Kaya\tM\n2\tNora Hale\tF\n3\tAli Kaya\tM';
const numbersOf = (entry) => readEntry(entry).value.map(({ cells }) => cells[0]);

test('a table leaves its names in the box, below those that were there', () => {
  expect(withTable(EMPTY_ENTRY, tableOfText(LIST), 'Ada\n').text).toBe('Ada\nAli Kaya\nNora Hale\nAli Kaya');
});

test('names keep their rows through an edit, unless two are alike', () => {
  const entry = withText(EMPTY_ENTRY, LIST);
  expect(numbersOf(entry)).toEqual(['1', '2', '3']);
  expect(numbersOf(withText(entry, 'Nora Hale\nAli Kaya'))).toEqual(['2', 'Ali Kaya']);
});

test('a table that needs a question stays out of the box', () => {
  const entry = withText(EMPTY_ENTRY, 'Nora\tHale\tF\nOwen\tWebb\tM');
  expect([entry.text, readEntry(entry).reason]).toEqual(['', 'columns']);
  expect(withTable(entry, entry.question.table, '', [0, 1]).text).toBe('Nora Hale\nOwen Webb');
});
