import { expect, test } from 'vitest';
import { EMPTY_DRAFT, readDraft, withTable, withText } from './draft.ts';
import { tableOfText } from './table.ts';

const LIST = 'No\tName\tGender\n1\tAli Kaya\tM\n2\tNora Hale\tF\n3\tAli Kaya\tM';
const numbersOf = (draft) => readDraft(draft).value.map(({ cells }) => cells[0]);

test('a table leaves its names in the box, below those that were there', () => {
  expect(withTable(EMPTY_DRAFT, tableOfText(LIST), 'Ada\n').text).toBe('Ada\nAli Kaya\nNora Hale\nAli Kaya');
});

test('names keep their rows through an edit, unless two are alike', () => {
  const draft = withText(EMPTY_DRAFT, LIST);
  expect(numbersOf(draft)).toEqual(['1', '2', '3']);
  expect(numbersOf(withText(draft, 'Nora Hale\nAli Kaya'))).toEqual(['2', 'Ali Kaya']);
});

test('a table that needs a question stays out of the box', () => {
  const draft = withText(EMPTY_DRAFT, 'Nora\tHale\tF\nOwen\tWebb\tM');
  expect([draft.text, readDraft(draft).reason]).toEqual(['', 'columns']);
  expect(withTable(draft, draft.question.table, '', [0, 1]).text).toBe('Nora Hale\nOwen Webb');
});
