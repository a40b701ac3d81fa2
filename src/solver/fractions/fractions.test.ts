import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, difficulty, explain, generate, reachable, solutions, solve } from '../../index.ts';
import { formatStep } from '../arithmetic.ts';
import { applyToRatios, bruteForceWithFractions, ratioOf, writeRatio } from '../brute-force.testkit.ts';
import { formatExpression } from '../expression/format.ts';
import { anyTiles } from '../replay.testkit.ts';

const fractions = true;
const HAND = { fractions, useAll: true };
const anyRules = fc.record({
  fractions: fc.constant(true),
  useAll: fc.boolean(),
  ops: fc.oneof(fc.constant(undefined), fc.subarray(['+', '-', '*', '/'], { minLength: 1 })),
});
const anyTarget = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 999_999 }));

function expectPlayable(numbers, { value, steps }, { useAll, ops = ['+', '-', '*', '/'] }) {
  const pool = [...numbers];
  for (const { left, op, right, result } of steps) {
    for (const operand of [left, right]) expect(pool.splice(pool.indexOf(operand), 1)).toEqual([operand]);
    expect(ops).toContain(op);
    expect(result).toBe(writeRatio(applyToRatios(ratioOf(left), op, ratioOf(right))));
    pool.push(result);
  }
  expect(pool).toEqual(useAll ? [value] : expect.arrayContaining([value]));
}

describe('solve', () => {
  test('3 3 8 8 makes 24 only with fractions', () => {
    const solution = solve([3, 3, 8, 8], 24, HAND);
    expect(formatExpression(solution)).toBe('8 ÷ (3 − 8 ÷ 3)');
    expect(solution.steps.map(formatStep)).toEqual(['8 ÷ 3 = 8/3', '3 − 8/3 = 1/3', '8 ÷ (1/3) = 24']);
    expect(solve([3, 3, 8, 8], 24, { useAll: true }).distance).toBe(1);
  });

  test('the nearest answer may be a fraction, or zero', () => {
    expect(solve([7, 2], 3, HAND)).toMatchObject({ value: '7/2', distance: '1/2' });
    expect(solve([5, 5], 1, { ...HAND, ops: ['-'] })).toMatchObject({ value: 0, distance: 1 });
  });

  test('1,362 of the 1,820 hands of the 24 game can be solved, as published', () => {
    const handsOf = (size, least = 1) =>
      size === 0
        ? [[]]
        : Array.from({ length: 14 - least }, (_, more) => least + more).flatMap((card) =>
            handsOf(size - 1, card).map((rest) => [card, ...rest]),
          );
    const hands = handsOf(4);
    expect(hands).toHaveLength(1820);
    expect(hands.filter((hand) => solve(hand, 24, HAND).distance === 0)).toHaveLength(1362);
    expect(hands.filter((hand) => solutions(hand, 24, HAND).length > 0)).toHaveLength(1362);
  });

  test.each([
    [4, 400],
    [5, 12],
  ])('matches a brute force on up to %i numbers', (count, numRuns) => {
    const examples = [
      [[9999, 9998, 9997, 9996], 999_999, HAND],
      [[9999, 9999, 9998, 1], 1, HAND],
    ];
    fc.assert(
      fc.property(anyTiles(count), anyTarget, anyRules, (numbers, target, rules) => {
        const best = bruteForceWithFractions(numbers, target, rules);
        if (!best) return void expect(() => solve(numbers, target, rules)).toThrow('cannot all be used');
        const solution = solve(numbers, target, rules);
        expect({ distance: solution.distance, steps: solution.steps.length }).toEqual(best);
        expectPlayable(numbers, solution, rules);
      }),
      { numRuns, examples },
    );
  });

  test('keeps to whole numbers where they do as well', () => {
    expect(solve([6, 4, 10, 9], 24, HAND)).toEqual(solve([6, 4, 10, 9], 24, { useAll: true }));
  });
});

describe('solutions', () => {
  const listed = (numbers, target, rules) => solutions(numbers, target, rules).map(formatExpression);

  test.each([
    [[1, 5, 5, 5], 24, ['5 × (5 − 1 ÷ 5)']],
    [[1, 3, 4, 6], 24, ['6 ÷ (1 − 3 ÷ 4)']],
    [[6, 4, 10], 15, ['10 × 6 ÷ 4']],
  ])('%j → %i has only %j', (numbers, target, expected) => {
    expect(listed(numbers, target, HAND)).toEqual(expected);
  });

  test('those in whole numbers come first, and every one is true and listed once', () => {
    fc.assert(
      fc.property(anyTiles(5), fc.integer({ min: 1, max: 40 }), anyRules, (numbers, target, rules) => {
        const [all, whole] = [
          solutions(numbers, target, rules),
          solutions(numbers, target, { ...rules, fractions: false }),
        ];
        expect(all.slice(0, whole.length)).toEqual(whole);
        expect(new Set(all.map(formatExpression)).size).toBe(all.length);
        for (const solution of all) expectPlayable(numbers, solution, rules);
        for (const { steps } of all.slice(whole.length))
          expect(steps.some(({ result }) => !(result >= 1))).toBe(true);
        if (!rules.useAll) expect(all.length > 0).toBe(solve(numbers, target, rules).distance === 0);
      }),
      { numRuns: 150 },
    );
  });
});

describe('check', () => {
  test.each([
    [[6, 4, 10, 9], '6/4*10+9', 24],
    [[3, 3, 8, 8], '8/(3-8/3)', 24],
    [[3, 3, 8, 8], '8/3 = 8/3; 3 - 8/3 = 1/3; 8 ÷ 1/3 = 24', 24],
    [[3, 7, 2, 9], '(3-7)*(2-9)', 28],
    [[3, 7, 30], '3-7=-4, +30=26', 26],
    [[3, 7, 2], '-2+3/7', '-11/7'],
    [[5, 5, 7, 24], '(5-5)*7+24', 24],
  ])('%j: %s is %j', (numbers, expression, value) => {
    const checked = check(numbers, expression, HAND);
    expect(checked).toMatchObject({ ok: true, value });
    expectPlayable(numbers, checked, HAND);
  });

  test.each([
    ['-6*(3-7)', 24],
    ['(3-7)*-6', 24],
    ['6*-(3-7)', 24],
    ['(-6)*(3-7) = -6*-4 = 24', 24],
    ['-6-3-7', -16],
    ['6*3\n-7', 11],
  ])('a leading minus is arithmetic like any other: %j is %j', (expression, value) => {
    expect(check([3, 6, 7], expression, HAND)).toMatchObject({ ok: true, value });
  });

  test.each([
    ['8/(3-3)+8', HAND, '8 ÷ 0 divides by zero.'],
    ['8*-3', { fractions, ops: ['*'] }, '− is not allowed in this puzzle.'],
    ['8/3 = 7/3', { fractions }, 'That makes 8/3, not 7/3.'],
    ['8/3 = 2.67', { fractions }, '“.” does not belong there.'],
    ['8*3', HAND, 'Every number must be used. Left over: 3, 8.'],
    ['8-3=5; 8*3', { useAll: true }, 'Every number must be used. Left over: 5.'],
    ['8*3', { ops: ['+', '-'] }, '× is not allowed in this puzzle.'],
  ])('%s with %j is refused', (expression, rules, reason) => {
    expect(check([3, 3, 8, 8], expression, rules)).toEqual({ ok: false, reason });
  });

  test('reads back a solution, as an expression or as steps', () => {
    fc.assert(
      fc.property(anyTiles(4), anyTarget, (numbers, target) => {
        const solution = solve(numbers, target, HAND);
        const texts = [formatExpression(solution), solution.steps.map(formatStep).join('\n')];
        for (const text of texts.filter(Boolean))
          expect(check(numbers, text, HAND)).toMatchObject({ ok: true, value: solution.value });
      }),
      { numRuns: 400 },
    );
  });
});

test('generate deals every hand that makes 24', () => {
  const hands = generate({ preset: '24', fractions }, { count: 1362, seed: 1 });
  const distinct = new Set(hands.map(({ numbers }) => numbers.sort((a, b) => a - b).join(' ')));
  expect([distinct.size, distinct.has('3 3 8 8')]).toEqual([1362, true]);
  expect(hands.filter(({ numbers }) => solve(numbers, 24, HAND).distance !== 0)).toEqual([]);
});

test('generate takes a level with fractions', () => {
  const deal = (recipe) => generate({ preset: '24', level: 'hard', ...recipe }, { count: 3, seed: 1 });
  expect(deal({ fractions })).toEqual(deal({}));
});

test('fractions take six numbers at most, and only where they are offered', () => {
  const seven = [1, 2, 3, 4, 5, 6, 7];
  for (const call of [
    () => solve(seven, 9, HAND),
    () => solutions(seven, 9, HAND),
    () => check(seven, '1', HAND),
  ])
    expect(call).toThrow(new RangeError('The count of numbers must be a whole number from 1 to 6, not 7.'));
  for (const call of [
    () => difficulty([1], 9, HAND),
    () => explain([1], 9, HAND),
    () => reachable([1], { min: 1, max: 2 }, HAND),
  ])
    expect(call).toThrow('fractions is an option of solve, solutions, check, grade and generate alone.');
});
