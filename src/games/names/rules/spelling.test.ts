import { expect, test } from 'vitest';
import { judge } from './spelling.ts';

const EVERYONE = [
  'Işık',
  'Ali Kaya',
  'Ali Demir',
  'Mehmet Can Öztürk',
  'Maria',
  'Marta',
  'Anne-Marie O’Neil',
  'Søren',
  'Ece',
  'Emma S',
  'Emma Thompson',
  'Lovelace, Ada',
  '김민준',
  '李小明',
  '王 芳',
  '陈芳',
  'Pupil 11',
  'Zeynep Ak',
  'Zeynep Su',
].map((name) => ({ id: name, name }));

test.each([
  ['Işık', ['isik', 'ISIK', ' ışık ', 'İŞİK', 'Is\u0327ık', 'ｉｓｉｋ'], 'right'],
  ['Işık', ['isk', 'isikk', '?'], 'wrong'],
  ['Ali Kaya', ['alikaya', 'ALİ  KAYA', 'Kaya, Ali'], 'right'],
  ['Ali Kaya', ['ali'], 'shared'],
  ['Ali Kaya', ['ali kya', 'ali kaay', 'ali kayya', 'ali keya'], 'slip'],
  ['Ali Kaya', ['ali demir', 'ali demr'], 'wrong Ali Demir'],
  ['Ali Kaya', ['kaya', 'ali keye'], 'wrong'],
  ['Mehmet Can Öztürk', ['mehmet', 'mehmet can', 'mehmet ozturk'], 'right'],
  ['Mehmet Can Öztürk', ['memet'], 'slip'],
  ['Zeynep Ak', ['zeynep', 'zeynp'], 'shared'],
  ['Maria', ['marta'], 'wrong Marta'],
  ['Anne-Marie O’Neil', ["anne marie o'neil", 'annemarie'], 'right'],
  ['Emma S', ['Emma T'], 'wrong Emma Thompson'],
  ['Maria', ['E', 'Sør', 'emma', 'ali', 'A'], 'wrong'],
  ['Lovelace, Ada', ['ada', 'ada lovelace', 'lovelace ada'], 'right'],
  ['김민준', ['민준'], 'right'],
  ['Søren', ['soren'], 'right'],
  ['Ece', ['Ege'], 'wrong'],
  ['李小明', ['李 小明', '小明'], 'right'],
  ['李小明', ['李', '李小朋'], 'wrong'],
  ['王 芳', ['王芳'], 'right'],
  ['王 芳', ['芳'], 'shared'],
  ['王 芳', ['陈芳'], 'wrong 陈芳'],
  ['Pupil 11', ['pupil 12', 'pupil 1'], 'wrong'],
])('for %s, %j is %s', (name, typings, expected) => {
  const verdicts = typings.map((typed) => judge(typed, { id: name, name }, EVERYONE));
  expect(verdicts.map(({ kind, takenFor }) => [kind, takenFor].join(' ').trim())).toEqual(
    typings.map(() => expected),
  );
});

function kindsOf(name: string, typings: string[], ...others: string[]) {
  const everyone = [name, ...others].map((each) => ({ id: each, name: each }));
  return typings.map((typed) => judge(typed, everyone[0], everyone).kind);
}

test.each([
  'Boyd, Marcus, Jr.',
  'Marcus Boyd Jr.',
  'Boyd Jr., Marcus',
  'Marcus Boyd, Jr.',
  'Boyd, Marcus Jr',
])('%s is Marcus Boyd, and not Jr', (name) => {
  const right = ['Marcus', 'Marcus Boyd', 'marcus boyd jr', 'Boyd, Marcus', 'Boyd, Marcus, Jr.'];
  expect(kindsOf(name, right)).toEqual(right.map(() => 'right'));
  expect(kindsOf(name, ['Jr', 'Boyd', 'Jr Marcus', 'Marcus Byod'])).toEqual([
    'wrong',
    'wrong',
    'wrong',
    'slip',
  ]);
  expect(kindsOf(name, ['Marcus Boyd', 'Marcus Boyd Sr'], 'Marcus Boyd Sr.')).toEqual(['shared', 'wrong']);
});

test.each([
  ['مُحَمَّد', 'محمد', 'right'],
  ['أحمد', 'احمد', 'right'],
  ['שָׂרָה', 'שרה', 'right'],
  ['कमला', 'कमल', 'wrong'],
  ['มานี', 'มาน', 'wrong'],
  ['王, 芳', '王芳', 'right'],
  ['欧阳，明', '明', 'right'],
  ['García López, María', 'garcia lopez maria', 'right'],
])('for %s, %s is %s', (name, typed, kind) => {
  expect(kindsOf(name, [typed])).toEqual([kind]);
});

test('two of the very same name are each right by it', () => {
  const [one, other] = ['a', 'b'].map((id) => ({ id, name: 'Ali' }));
  expect(judge('ali', one, [one, other])).toEqual({ kind: 'right' });
});
