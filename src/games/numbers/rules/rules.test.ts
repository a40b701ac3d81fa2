import { expect, test } from 'vitest';
import { formatStep } from '../../../solver/arithmetic.ts';
import { played } from './rounds.testkit.ts';
import { scoreLines } from './score.ts';

test('the result takes the second slot, and undo puts both tiles back', () => {
  expect(played('25*4').state.pool).toEqual([100, 7, 3, 2, 9, null]);
  expect(played('25*4 undo').state.pool).toEqual([4, 7, 3, 2, 9, 25]);
});

test('the larger number goes first', () => {
  expect(played('3-7 2/4').state.steps.map(formatStep)).toEqual(['7 − 3 = 4', '4 ÷ 2 = 2']);
});

test.each([
  ['7/2', {}, 'remainder'],
  ['7-3 4-4', {}, 'zero'],
  ['undo', {}, 'nothingToUndo'],
  ['25*4 100+7 undo', {}, 'over'],
  ['accept accept', {}, 'over'],
  ['25*4', { at: 120_000 }, 'clock'],
  ['timeUp', { at: 119_999 }, 'clock'],
  ['hint', { mode: 'countdown' }, 'noHints'],
  [
    '9999*9999 99980001*9999 999700029999*9999',
    { deal: { tiles: [9999, 9999, 9999, 9999], target: 5 } },
    'tooLarge',
  ],
])('%s is refused', (script, options, reason) => expect(played(script, options).refused).toBe(reason));

const hand = { deal: { tiles: [4, 6, 1, 1], target: 24 }, mode: '24' };

test.each([
  ['25*4 100+7', {}, 160],
  ['hint 25*4 100+7', { at: 60_000 }, 138],
  ['hint hint 25*4 undo hint 25*4 100+7', {}, 145],
  ['25*4 accept', {}, 93],
  ['25*4 100*9 accept', {}, 93],
  ['25*4 100+9 accept', {}, 119],
  ['hint 25*4 100+9 accept', {}, 104],
  ['3+2 accept', {}, 0],
  ['hint 4+7 accept', {}, 0],
  ['25*4 undo accept', {}, 0],
  ['25*4 reveal', {}, 0],
  ['25*4 100+7', { mode: 'countdown' }, 10],
  ['25*4 100+2 accept', { mode: 'countdown' }, 7],
  ['25*4 accept', { mode: 'countdown' }, 5],
  ['25*3 accept', { mode: 'countdown' }, 0],
  ['25*4 100+7', { mode: 'relaxed', at: 9e6 }, 3],
  ['hint 25*4 100+7', { mode: 'relaxed' }, 2],
  ['25*4 accept', { mode: 'relaxed' }, 2],
  ['25*3 75+7 accept', { mode: 'relaxed' }, 1],
  ['4*6 accept', hand, 0],
  ['4*6 24*1 24*1', hand, 1],
])('%s with %j scores %i', (script, options, score) =>
  expect(played(script, options).result.score).toBe(score),
);

test('the card shows the cap on a miss', () => {
  expect(
    scoreLines(played('25*4 100+9 accept').state).map(({ name, points }) => `${name} ${points}`),
  ).toEqual(['proximity 98', 'exact 0', 'unused 15', 'par 0', 'speed 15', 'cap -9']);
});
