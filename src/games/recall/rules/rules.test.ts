import { expect, test } from 'vitest';
import { spanError } from '../../../../bench/simulations.ts';
import { hashText } from '../../../core/random.ts';
import { replay } from '../../../core/round.ts';
import { EMOJI_SETS } from '../../../people/bundled-sets.ts';
import { drawSequence } from '../play/draw.ts';
import { readInterval } from '../play/settings.ts';
import { recallRules as recall } from './index.ts';
import { confusions, markAnswer } from './marks.ts';

const trial = (sequence, answer = sequence) => [
  { type: 'sequence', faces: [...sequence] },
  { type: 'shown' },
  ...[...answer].map((face) => ({ type: 'pick', face })),
  { type: 'submit' },
];
const round = (mode, ...moves) => ({ mode, puzzle: { set: 'all' }, moves: moves.flat() });
const outcome = (...args) => recall.outcome(replay(recall, round(...args)).value);

test('Classic goes on until the first miss', () => {
  expect(outcome('classic', trial('a'), trial('ab'))).toBeUndefined();
  expect(outcome('classic', trial('a'), trial('ab'), trial('aab', 'aba'))).toEqual({
    ending: 'missed',
    reached: 3,
    cleared: 2,
    longest: 2,
    confused: [],
  });
});

test('Backward wants the reverse order', () => {
  expect(outcome('backward', trial('a'), trial('ab', 'ba'), trial('abc'))).toMatchObject({ cleared: 2 });
});

test('Span steps up after a success and down after a miss, for twelve trials', () => {
  const pairs = Array.from({ length: 6 }, () => [...trial('aaaa'), ...trial('aaaaa', 'bbbbb')]);
  expect(outcome('span', ...pairs)).toMatchObject({
    ending: 'completed',
    cleared: 6,
    span: { estimate: 4.5, margin: 0.4 },
  });
});

test.each([3, 4, 5, 6, 7, 8, 9])('a span of %i is estimated within 0.6 on average', (span) => {
  expect(spanError(span)).toBeLessThan(0.6);
});

test.each([
  [[{ type: 'sequence', faces: ['a'] }, { type: 'submit' }], 'notNow'],
  [
    [
      { type: 'sequence', faces: ['a'] },
      { type: 'pick', face: 'a' },
    ],
    'notNow',
  ],
  [trial('a', ''), 'incomplete'],
  [trial('a', 'ab'), 'full'],
  [trial('ab'), 'wrongLength'],
  [[{ type: 'quit' }, { type: 'quit' }], 'notNow'],
])('illegal move %#', (moves, reason) => expect(replay(recall, round('classic', moves)).reason).toBe(reason));

test.each([
  ['abc', 'bac', ['swapped', 'swapped', 'right']],
  ['abc', 'axa', ['right', 'mistaken', 'mistaken']],
  ['aab', 'bba', ['swapped', 'mistaken', 'swapped']],
])('%s answered %s is marked', (expected, answer, marks) => {
  expect(markAnswer({ expected: [...expected], answer: [...answer] }).marks).toEqual(marks);
});

test('confusions count faces taken for each other, not slips of order', () => {
  const history = [trial('a', 'b'), trial('b', 'a'), trial('c', 'a'), [...trial('a'), ...trial('cd', 'dc')]];
  expect(
    confusions(history.map((moves) => ({ puzzle: {}, result: outcome('classic', moves) }))).map(
      ({ faces, times }) => `${faces} ${times}`,
    ),
  ).toEqual(['a,b 2', 'a,c 1']);
});

test('an interval is seconds from 0.2 to 10', () => {
  expect(['0.2', '1,5', '10', '.5'].map(readInterval)).toEqual([200, 1500, 10_000, 500]);
  expect(['0.1', '11', '', '1e0', '-1', 'NaN'].map(readInterval).filter(Boolean)).toEqual([]);
});

test('the sets have their sizes, and every face has a picture in All', () => {
  expect(Object.values(EMOJI_SETS).map((set) => new Set(set).size)).toEqual([48, 16, 16, 24]);
  expect(new Set(Object.values(EMOJI_SETS).flat()).size).toBe(48);
});

// These must never be updated: they are what players on every release are shown.
test('the daily run is pinned, and a restart draws other faces', () => {
  const draw = (phase) =>
    drawSequence(EMOJI_SETS.daily, { trials: [{}, {}], length: 3, phase }, { date: '2026-03-08' }).join(' ');
  expect(hashText(String(EMOJI_SETS.daily))).toMatchInlineSnapshot(`174072447`);
  expect([
    draw({ name: 'waiting' }),
    draw({ name: 'showing', restarts: 0 }),
    draw({ name: 'showing', restarts: 1 }),
  ]).toMatchInlineSnapshot(`
    [
      "1f910 1f637 1f602",
      "1f914 1f618 1f62c",
      "1f60e 1f62e 1f634",
    ]
  `);
});
