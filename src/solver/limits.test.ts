import { expect, test } from 'vitest';
import * as library from '../index.ts';

const { check, difficulty, reachable, solutions, solve } = library;

test('the library exports eight functions', () => {
  expect(Object.keys(library).sort()).toEqual([
    'check',
    'difficulty',
    'explain',
    'generate',
    'grade',
    'reachable',
    'solutions',
    'solve',
  ]);
});

test.each<[() => unknown, string]>([
  [() => solve([], 10), 'The count of numbers must be a whole number from 1 to 8, not 0.'],
  [() => solve(Array(9).fill(1), 10), 'The count of numbers must be a whole number from 1 to 8, not 9.'],
  [() => solutions(Array(7).fill(1), 10), 'The count of numbers must be a whole number from 1 to 6, not 7.'],
  [() => difficulty(Array(7).fill(1), 10), 'The count of numbers must be a whole number from 1 to 6, not 7.'],
  [() => solve([10_000], 10), 'Each number must be a whole number from 1 to 9999, not 10000.'],
  [() => check([2.5], '2'), 'Each number must be a whole number from 1 to 9999, not 2.5.'],
  [() => solve(['25'] as never, 10), 'Each number must be a whole number from 1 to 9999, not "25".'],
  [() => solve([1], 1_000_000), 'The target must be a whole number from 1 to 999999, not 1000000.'],
  [() => solutions([1], 0), 'The target must be a whole number from 1 to 999999, not 0.'],
  [() => difficulty([1], Number.NaN), 'The target must be a whole number from 1 to 999999, not NaN.'],
  [() => reachable([1], { min: 0, max: 5 }), 'min must be a whole number from 1 to 999999, not 0.'],
  [() => reachable([1], { min: 9, max: 5 }), 'max must be a whole number from 9 to 999999, not 5.'],
])('names the value and the limit (%#)', (call, message) => {
  expect(call).toThrow(new RangeError(message));
});
