import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { locale } from '../../i18n/locale.ts';
import { formatStep } from '../arithmetic.ts';
import { t } from '../messages/index.ts';
import { anyTiles, replay } from '../replay.testkit.ts';
import { solve } from '../search/solve.ts';
import { check } from '../whole-or-fractions.ts';
import { formatExpression } from './format.ts';
import { readExpression } from './read.ts';

const TILES = [4, 7, 3, 2, 9, 25];

const REFUSED: [expression: string, reason: string][] = [
  [' \n', 'There is nothing to check.'],
  ['4'.padEnd(501), 'The expression has 501 characters; the limit is 500.'],
  ['4*4', '4 can be used only once.'],
  ['25*4\n25+7', '25 can be used only once.'],
  ['100+7', '100 is not one of the numbers.'],
  ['25*4+100', '100 is not one of the numbers.'],
  ['7/2*3', '7 ÷ 2 is not a whole number.'],
  ['7/2*8', '7 ÷ 2 is not a whole number.'],
  ['7/2*4', '7 ÷ 2 is not a whole number. Multiply first: 7 × 4 ÷ 2.'],
  ['25/4*3(9+7)', '25 ÷ 4 is not a whole number. Multiply first: 25 × 3 × 16 ÷ 4.'],
  ['25*4=100 7', 'An operation is missing before 7.'],
  ['25*4=100, -7=94', 'That makes 93, not 94.'],
  ['-7', 'A minus sign needs a number to subtract from.'],
  ['25*-4', 'A minus sign needs a number to subtract from.'],
  ['25*4=(50*3)', 'That makes 100, not 150.'],
  ['25*4=200/2 100+7', 'An operation is missing before 100.'],
  ['25*4+8 or so', '“o” does not belong there.'],
  ['+7', '“+” does not belong there.'],
  ['2/4', '2 ÷ 4 is not a whole number.'],
  ['3-7', '3 − 7 is negative; every result must be positive.'],
  ['(3-7)*(2-9)', '3 − 7 is negative; every result must be positive.'],
  ['25/(7-4-3)', '3 − 3 is zero; every result must be positive.'],
  ['25*4+7=108', 'That makes 107, not 108.'],
  ['108=25*4+7', 'That makes 107, not 108.'],
  ['25*4+', 'A number is missing at the end.'],
  ['25 4', 'An operation is missing before 4.'],
  ['(25*4', 'The brackets do not match.'],
  ['25*4)', 'The brackets do not match.'],
  ['(25*4]', 'The brackets do not match.'],
  ['25**4', '“*” does not belong there.'],
  ['2.5', '“.” does not belong there.'],
  ['2²', '“²” does not belong there.'],
  ['4\x1b[2J', '“\ufffd” does not belong there.'],
];

function stepsOf(expression: string): string[] | string {
  const checked = check(TILES, expression);
  return checked.ok ? checked.steps.map(formatStep) : checked.reason;
}

test.each([
  '25*4+7',
  '7 + 4 x 25',
  '(4×25)+7 = 107',
  '107 = 25X4 + 7',
  '{[25·4]+7}=',
  '（２５＊４）＋７＝１０７',
  '【25✖️4】+7',
  '4(25)+9−2',
  '25 × 4 = 100\r\n\r\n100 + 7 = 107\n',
  '9–2=7; 25*4=100, 100+7',
  '25*4=100+7=107',
  '25 × 4 ÷ (3 − 2) + 7',
  '25*4:(3-2)+7',
  '25x4=100 100+7=107',
  '25×4+7.',
  '=25*4+7',
  '25 × 4 = 100, +7 = 107',
  '25 × 4 = 100. +9 = 109. −2 = 107.',
  '25\n×4\n+7',
  '25*4=100; -2+9=7; 100+7',
])('%j is 107', (expression) => {
  expect(check(TILES, expression)).toMatchObject({ ok: true, value: 107 });
});

test.each([
  ['25-4-3', ['25 − 4 = 21', '21 − 3 = 18']],
  ['25-(4-3)', ['4 − 3 = 1', '25 − 1 = 24']],
  ['3+4*2', ['4 × 2 = 8', '3 + 8 = 11']],
  ['4*9/3/2', ['4 × 9 = 36', '36 ÷ 3 = 12', '12 ÷ 2 = 6']],
  ['3-7+25', ['3 + 25 = 28', '28 − 7 = 21']],
  ['-7+25', ['25 − 7 = 18']],
  ['25-(3-7)', ['25 − 3 = 22', '22 + 7 = 29']],
  ['2*(3-7+9)', ['3 + 9 = 12', '12 − 7 = 5', '2 × 5 = 10']],
  ['25', []],
])('%s is played as %j', (expression, steps) => {
  expect(stepsOf(expression)).toEqual(steps);
});

test.each(REFUSED)('refuses case %#: %j', (expression, reason) => {
  expect(check(TILES, expression)).toEqual({ ok: false, reason });
});

test('refuses a step beyond the safe integers', () => {
  expect(check([9999, 9999, 9999, 9999], '9999*9999*9999*9999')).toEqual({
    ok: false,
    reason: '999700029999 × 9999 is too large to work out exactly.',
  });
});

describe('in other languages', () => {
  afterEach(() => {
    locale.value = 'en';
  });

  test.each([
    ['tr', '4 yalnızca 1 kez kullanılabilir.'],
    ['zh', '4 只能用 1 次。'],
  ] as const)('every problem is worded in %s, but check stays English', (language, overused) => {
    locale.value = language;
    expect(readExpression(TILES, '4*4').reason.describe(t())).toBe(overused);
    for (const [expression, english] of REFUSED) {
      const read = readExpression(TILES, expression);
      expect(read.ok ? english : read.reason.describe(t())).not.toBe(english);
      expect(stepsOf(expression)).toBe(english);
    }
  });
});

describe('properties', () => {
  const solved = fc
    .tuple(anyTiles(6), fc.integer({ min: 1, max: 999 }), fc.boolean())
    .map(([numbers, target, useAll]) => ({ numbers, solution: solve(numbers, target, { useAll }) }));

  test('reads back a solution, as an expression or as steps', () => {
    fc.assert(
      fc.property(solved, ({ numbers, solution }) => {
        const { value, steps } = solution;
        const read = check(numbers, formatExpression(solution));
        expect(read.ok && [read.value, read.steps.length]).toEqual([value, steps.length]);
        if (steps.length > 0)
          expect(check(numbers, steps.map(formatStep).join('\n'))).toEqual({ ok: true, value, steps });
      }),
      { numRuns: 500 },
    );
  });

  test('accepts a sum in any order exactly when it is positive', () => {
    fc.assert(
      fc.property(anyTiles(8), fc.nat(255), (numbers, signs) => {
        const terms = numbers.map((number, index) => (signs & (1 << index) ? -number : number));
        const total = terms.reduce((sum, term) => sum + term);
        const read = check(numbers, terms.join('+').replaceAll('+-', '-'));
        expect(read.ok && replay(numbers, read.steps)).toEqual(total > 0 && [total]);
      }),
      { numRuns: 500 },
    );
  });

  test('answers any text with playable steps or a reason', () => {
    const piece = fc.constantFrom(...TILES.map(String), ...'+-*/()=\n ', '100', '0');
    const texts = fc.oneof(fc.string({ unit: piece, maxLength: 14 }), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(texts, (text) => {
        const read = check(TILES, text);
        if (read.ok) expect(replay(TILES, read.steps)).toContain(read.value);
        else expect(read.reason).toMatch(/^.+\.$/);
      }),
      { numRuns: 5000, examples: [['('.repeat(500)]] },
    );
  });
});

describe('a sum may be restated in simpler forms', () => {
  test.each([
    [[25, 4, 7], '(25*4)+7 = 100+7 = 107', 107, 2],
    [[25, 4, 7], '25*4+7\n= 100+7\n= 107', 107, 2],
    [[1, 2, 3, 4], '(1+2+3)*4 = 6*4 = 24', 24, 3],
    [[10, 10, 4, 4], '(10*10-4)/4 = (100-4)/4 = 96/4', 24, 3],
    [[6, 4, 3, 2], '6*4*(3-2) = 24*1 = 24', 24, 3],
    [[6, 4, 1], '6*4 = 24*1 = 24', 24, 2],
  ])('%j: %j', (numbers, text, value, stepCount) => {
    expect(check(numbers, text, { useAll: true })).toMatchObject({ value, steps: { length: stepCount } });
  });

  test('with fractions too', () => {
    expect(check([3, 3, 8, 8], '8/(3-8/3) = 8/(1/3) = 24', { fractions: true }).value).toBe(24);
    expect(check([6, 4], '6/4 = 6/4', { fractions: true }).value).toBe('3/2');
  });

  test.each(['25*4 = 50*3', '25*4 = 50*2 = 107', '25*4 = 50*2+7 = 107', '25*4 = 1/0'])(
    'but not wrongly: %j',
    (text) => {
      expect(check([25, 4, 7], text).ok).toBe(false);
    },
  );
});
