import { expect, test } from 'vitest';
import { replay } from '../../../core/round.ts';
import { standingOf } from '../progress/standing.ts';
import { numbersRules } from './index.ts';
import { played } from './rounds.testkit.ts';

// The tiles are 4 7 3 2 9 25, and the target is 107.
const hundred = (at) => ({ type: 'step', first: 5, op: '*', second: 0, at });
const plus = (second, at) => ({ type: 'step', first: 0, op: '+', second, at });
const declare = (value, at) => ({ type: 'declare', value, at });
const timeUp = (at) => ({ type: 'timeUp', at });

function outcomeOf(moves, mode = 'countdown') {
  const state = replay(numbersRules, { ...played('', { mode }).round, moves });
  return state.ok ? numbersRules.outcome(state.value) : state.reason;
}

test.each([
  [
    'the target, declared after the bell and made',
    [declare(107, 34_999), hundred(40_000), plus(1, 54_998)],
    { ending: 'exact', score: 10 },
  ],
  [
    'a near number, declared and made',
    [declare(103, 1000), hundred(2000), plus(2, 3000)],
    { ending: 'accept', value: 103, score: 7 },
  ],
  ['a number that stands already', [hundred(1000), declare(100, 31_000)], { value: 100, score: 5 }],
  [
    'a number that is not made',
    [hundred(1000), declare(107, 2000), timeUp(22_000)],
    { value: null, declared: 107, score: 0 },
  ],
  [
    'the target, made when another number was declared',
    [declare(103, 0), hundred(1), plus(1, 2), timeUp(20_000)],
    { score: 0 },
  ],
  ['no declaration', [hundred(1000), timeUp(35_000)], { ending: 'timeUp', value: 100, score: 5 }],
  [
    'a round from before declarations',
    [hundred(1000), timeUp(30_000)],
    { ending: 'timeUp', value: 100, score: 5 },
  ],
])('%s', (_, moves, outcome) => expect(outcomeOf(moves)).toMatchObject(outcome));

test.each([
  ['a step after the bell', [hundred(30_000)], 'clock'],
  ['a late declaration', [declare(107, 35_000)], 'clock'],
  ['a late step', [declare(107, 1000), hundred(21_000)], 'clock'],
  ['an early end', [declare(107, 29_000), timeUp(35_000)], 'clock'],
  ['a second declaration', [declare(107, 0), declare(103, 1)], 'declared'],
  ['accepting less than was declared', [hundred(0), declare(107, 1), { type: 'accept', at: 2 }], 'declared'],
])('%s is refused', (_, moves, reason) => expect(outcomeOf(moves)).toBe(reason));

test('only Countdown takes a declaration, and a failed one counts though no tile moved', () => {
  expect(outcomeOf([declare(107, 0)], 'classic')).toBe('notAllowed');
  const { round } = played('', { mode: 'countdown' });
  const standing = (moves) => standingOf({ ...round, result: outcomeOf(moves) });
  expect([standing([declare(107, 0), timeUp(20_000)]), standing([timeUp(35_000)])]).toEqual([
    'counts',
    'idle',
  ]);
});
