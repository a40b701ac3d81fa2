import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { GRADE_CODES, grade } from './grade.ts';

const NUMBERS = [6, 7, 9];
const graded = (reply: string, options = {}) => grade(NUMBERS, 51, reply, options);

test('gives the answer, where it was found, its value and what is wrong with it', () => {
  expect(graded('<answer> 6*7+9 </answer>')).toStrictEqual({
    correct: true,
    code: 'correct',
    found: 'tag',
    answer: '6*7+9',
    value: 51,
  });
  expect(graded('\\boxed{\\frac{6}{9}}', { fractions: true })).toStrictEqual({
    correct: false,
    code: 'missedTarget',
    found: 'boxed',
    answer: '(6/9)',
    value: '2/3',
    reason: 'That makes 2/3, not 51.',
  });
  expect(graded('')).toStrictEqual({
    correct: false,
    code: 'noAnswer',
    reason: 'The reply commits to no expression.',
  });
});

describe('a right reply is correct', () => {
  test.each([
    ['Six sevens first. <answer>6*7+9</answer><|im_end|>', 'tag'],
    ['\\boxed{6*9} Answer: 7 <ANSWER>\n6 × 7 + 9 = 51 ✅\n</ANSWER> Done, 9 + 9.', 'tag'],
    ['Put it in <answer> tags: <answer>6+7</answer>, no, <answer>6*7+9</answer>', 'tag'],
    ['<answer>It is $\\boxed{6 \\cdot 7 + 9}$.</answer>', 'tag'],
    ['<answer>**Final answer:** `6*7+9`</answer>', 'tag'],
    ['<answer>6*7 = 42, 42+9 = 51</answer>', 'tag'],
    ['<answer>```python\n6*7+9 == 51.0\n```</answer>', 'tag'],
    ['<answer>*6*7+9*</answer>', 'tag'],
    ['<answer>**6** * **7** + **9** = **51**</answer>', 'tag'],
    [`<answer>${' '.repeat(600)}6*7+9</answer>`, 'tag'],
    ['<answer>6*7+9</answer><think>Or <answer>6*9</answer>?', 'tag'],
    ['Try <answer>6*9</answer>.</think><answer>6*7+9</answer>', 'tag'],
    ['So $\\boxed{6 \\times 7 + 9 = 51}$.', 'boxed'],
    ['\\boxed{7} Answer: 6 \\[ \\boxed{\\left( 6\\,\\times\\;7 \\right) + \\mathbf{9}} \\]', 'boxed'],
    ['\\boxed{\\begin{aligned} 6 \\times 7 &= 42 \\\\ 42 + 9 &= 51 \\end{aligned}}', 'boxed'],
    ['**Answer:** (6 × 7) + 9', 'label'],
    ['Answer: 6*9\n**FINAL ANSWER**：6*7+9</s>', 'label'],
    ['### **Answer: 6*7+9 = 51**\n\nIt uses 6, 7 and 9 once each.', 'label'],
    ['Final Answer: The final answer is $6*7+9$. I hope it is correct.', 'label'],
    ['Answer:\n\n$$\n6 \\times 7 + 9\n$$\n\n---\nCheck:\n- 7 × 6 = 42\n- 42 + 9 = 51', 'label'],
    ['Answer: 6*7 = 42\n42+9 = 51\nDone!', 'label'],
    ['Answer: 6*7+9 = 51 (all three are used)', 'label'],
    ['6*7+9', 'bare'],
    ['6x7=42\r\n42+9=51.<｜end▁of▁sentence｜>', 'bare'],
    ['<think>6*9-7</think>\n\\(6 \\times 7 + 9\\)', 'bare'],
    ['Not 6*9-7.\nWith 6, 7, 9: 6 x 7 + 9 = 51!\n\n<|endoftext|>', 'lastLine'],
    ['The equation is **(6 * 7) + 9**, which is 51. 🎉', 'lastLine'],
    ['So it is 6 * 7 + 9 = 51 🎉', 'lastLine'],
    ['所以答案是6×7+9＝51。', 'lastLine'],
    ['Sonuç: 6*7+9 = 51’dir.', 'lastLine'],
    ['Cut off at the stop word: <answer>6*7+9', 'lastLine'],
  ])('%j', (reply, found) => {
    expect(graded(reply)).toMatchObject({ correct: true, found });
  });

  test.each([
    [[8, 2, 3], 7, '\\[ \\boxed{\\frac{8}{2} + 3} \\]'],
    [[8, 2, 3], 7, '\\boxed{\\frac82 + 3}'],
    [[3, 3, 8, 8], 24, '\\boxed{\\dfrac{8}{3 - \\frac{8}{3}}}'],
    [[1, 3, 8], 24, '$8 \\div \\frac{1}{3}$'],
    [[3, 6, 7], 24, '-6*(3-7)'],
    [[25, 50], 1250, '\\boxed{25 \\times 50 = 1{,}250}'],
  ])('%j → %j: %s', (numbers, target, reply) => {
    expect(grade(numbers, target, reply, { fractions: true, useAll: true }).code).toBe('correct');
  });
});

test.each([
  ['6*7+9 works. <answer>6*9-7</answer>', 'missedTarget'],
  ['<answer>6*7+9</answer><answer>6*9-7</answer>', 'missedTarget'],
  ['6*7+9 = 51\nNo, 6*9-7.', 'missedTarget'],
  ['<answer>7*7+9-7</answer>', 'wrongNumbers'],
  ['<answer>51</answer>', 'wrongNumbers'],
  ['6*7+9, so \\boxed{51}', 'wrongNumbers'],
  ['<answer>6*9-7, 6*7+9</answer>', 'wrongNumbers'],
  ['<answer>\\boxed{6*9-7}, \\boxed{6*7+9}</answer>', 'wrongNumbers'],
  ['<answer>6*9-7 = 47+4 = 51</answer>', 'wrongNumbers'],
  ['<answer>6*7+9 = 50</answer>', 'falseEquation'],
  ['<answer>6*9-7 = 51</answer>', 'falseEquation'],
  ['<answer>6*9-7 = (6*7)+9</answer>', 'falseEquation'],
  ['<answer>7/6*9</answer>', 'illegalStep'],
  ['<answer>- 6*7+9</answer>', 'illegalStep'],
  ['<think>6*7+9 = 51, but let me', 'noAnswer'],
  ['<think><answer>6*7+9</answer></think>', 'noAnswer'],
  ['\\boxed{6*7+9}</think>I give up.', 'noAnswer'],
  ['<think><think></think><answer>6*7+9</answer></think>', 'noAnswer'],
  ['6*7+9 <answer> </answer>', 'noAnswer'],
  ['6*7+9 = 51\nBut I am not sure.', 'noAnswer'],
  ['Either 6*9-7 or 6*7+9.', 'noAnswer'],
  ['Candidates:\n1. 6*9-7\n2. 6*7+9', 'noAnswer'],
  ['It is 6*9-7\nor 6*7+9', 'noAnswer'],
  ['The answer is 51.', 'noAnswer'],
  ['6*7+9 = 51\nTry: (6 +', 'noAnswer'],
  ['<answer>6*7+9 or 6*9-7</answer>', 'unreadable'],
  ['<answer>\\boxed{6*9-7} or \\boxed{6*7+9}</answer>', 'unreadable'],
  ['Answer: 6*7+9 or 6*9-7', 'unreadable'],
  ['Answer: 6*7+9\nWait, no: 6*9 = 54, 54-7 = 47.', 'unreadable'],
  ['Answer: None\n6*7+9', 'unreadable'],
  ['<answer>6**7</answer>', 'unreadable'],
  ['<answer>(6)**(7)+9</answer>', 'unreadable'],
  ['<answer>**6**(7)+9**</answer>', 'unreadable'],
  ['<answer>6***7+9</answer>', 'unreadable'],
  ['<answer>6*7+9*</answer>', 'unreadable'],
  ['<answer>6*7+9.05</answer>', 'unreadable'],
  ['\\boxed{\\sqrt{6*7+9}}', 'unreadable'],
  ...[
    '6*7+9!',
    '6*7+9^2',
    '6*7+9²',
    '6*7+9 ≠ 51',
    '6*7+9 != 51',
    '6*7+9 \\neq 51',
    '6*7+9 > 50',
    '6*7+9k',
    '6*7+9π',
    '6*7+9 - y',
  ]
    .concat('exp(6*7+9)', '\\sin (6*7+9)', '√(6*7+9)', '6*7+9 minus 2', 'twice 6*7+9', '6*7+9 = 51%')
    .map((sum) => [`So I get ${sum}`, 'unreadable']),
])('%j is %s', (reply, code) => {
  expect(graded(reply)).toMatchObject({ correct: false, code, reason: expect.any(String) });
});

test('markup never joins two numbers, and a mixed number is not a product', () => {
  for (const reply of [
    '6$7$',
    '6\\!7',
    '6`7`',
    '6\\text{7}',
    '6<think></think>7',
    '6<|im_end|>7',
    '**6****7**',
  ])
    expect(grade([67], 67, `<answer>${reply}</answer>`).correct, reply).toBe(false);
  expect(grade([6, 8, 2], 24, '\\boxed{6\\frac{8}{2}}').code).toBe('unreadable');
});

test('candidates that share no number are still several, though a bare working may have a spare step', () => {
  const codeOf = (reply: string) => grade([2, 3, ...NUMBERS], 51, reply).code;
  expect([codeOf('<answer>2*3; 7*9</answer>'), codeOf('<answer>2+3, 6*7+9</answer>')]).toEqual([
    'unreadable',
    'unreadable',
  ]);
  expect(codeOf('2+3 = 5, 6*7+9 = 51')).toBe('correct');
});

test('holds an answer to the options', () => {
  expect(grade([...NUMBERS, 2], 51, '6*7+9', { useAll: true }).code).toBe('unusedNumbers');
  expect(graded('6*7+9', { ops: ['+'] }).code).toBe('illegalStep');
  expect(grade([3, 6, 7], 24, '-6*(3-7)').code).toBe('illegalStep');
});

test('a bad puzzle throws, and a reply that is not text does not', () => {
  expect(() => grade([0], 51, '')).toThrow(RangeError);
  expect(() => grade(NUMBERS, 0.5, '')).toThrow(RangeError);
  expect(graded(null).code).toBe('noAnswer');
});

describe('any expression, in any wrapping', () => {
  type Sum = { numbers: number[]; value?: Fraction; ascii: string; signs: string; latex: string };
  const OPERATIONS = [
    ['add', '+', '+', '+'],
    ['sub', '-', '−', '-'],
    ['mul', '*', '×', '\\times'],
    ['div', '/', '÷', ''],
  ] as const;
  const tile = fc
    .integer({ min: 1, max: 12 })
    .map((n): Sum => ({ numbers: [n], value: new Fraction(n), ascii: `${n}`, signs: `${n}`, latex: `${n}` }));
  const sumOf = (count: number): fc.Arbitrary<Sum> =>
    count === 1
      ? tile
      : fc
          .integer({ min: 1, max: count - 1 })
          .chain((left) => fc.tuple(sumOf(left), sumOf(count - left), fc.constantFrom(...OPERATIONS)))
          .map(([a, b, [method, ascii, sign, latex]]) => ({
            numbers: [...a.numbers, ...b.numbers],
            value:
              b.value && !(method === 'div' && b.value.equals(0)) ? a.value?.[method](b.value) : undefined,
            ascii: `(${a.ascii}${ascii}${b.ascii})`,
            signs: `(${a.signs} ${sign} ${b.signs})`,
            latex: latex
              ? `\\left(${a.latex} ${latex} ${b.latex}\\right)`
              : `\\dfrac{${a.latex}}{${b.latex}}`,
          }));
  const wrapped = fc
    .tuple(
      fc.integer({ min: 2, max: 5 }).chain(sumOf),
      fc.constantFrom('ascii', 'signs', 'latex'),
      fc.constantFrom('@', '**@**', '`@`', '$@$', '\\( @ \\)', '\\[@\\]'),
      fc.constantFrom(
        '<answer>@</answer> 1+1',
        '\\boxed{@}.',
        '<answer>\\boxed{@}</answer>',
        '**Final answer:** @',
        'So we get @.',
        '@',
      ),
      fc.constantFrom('', 'Try 1+2, or 3*4.\n', '<think>Answer: \\boxed{1} <answer>2</answer></think>'),
      fc.constantFrom('', '\n', '<|im_end|>'),
    )
    .map(([sum, style, markup, place, before, after]) => ({
      ...sum,
      reply: before + place.split('@').join(markup.split('@').join(sum[style])) + after,
    }));

  test('is correct exactly when it makes the target from the numbers', () => {
    fc.assert(
      fc.property(wrapped, ({ numbers, value, reply }) => {
        const target = Math.max(1, Math.round(value?.valueOf() ?? 1));
        const codeFor = (tiles: number[], goal: number) =>
          grade(tiles, goal, reply, { fractions: true, useAll: true }).code;
        expect(codeFor(numbers, target)).toBe(
          !value ? 'illegalStep' : value.equals(target) ? 'correct' : 'missedTarget',
        );
        expect(codeFor(numbers, target + 1)).not.toBe('correct');
        expect(codeFor(numbers.slice(1), target)).not.toBe('correct');
        expect(codeFor([...numbers, 1], target)).not.toBe('correct');
      }),
      { numRuns: 1000 },
    );
  });
});

const PIECES = [
  '<answer>',
  '</answer>',
  '<think>',
  '</think>',
  '\\boxed{',
  '\\frac{',
  '\\text{',
  'Answer:',
  '**',
  '<|',
  '```',
  ...'679+-*/(){}=$\\\n ,.xa',
];

test('no text is correct for a target that the numbers cannot make', () => {
  const texts = fc.oneof(
    fc.string({ unit: fc.constantFrom(...PIECES, '52', '6*7+9') }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(texts, fc.boolean(), (reply, fractions) => {
      expect(GRADE_CODES.slice(1)).toContain(grade(NUMBERS, 52, reply, { fractions }).code);
    }),
    { numRuns: 3000 },
  );
});

test('a reply may have 1,000,000 characters of anything', () => {
  for (const piece of ['(', ' ', '\\boxed{', '\\frac{', '<answer>', '**a', '6+'])
    expect(graded(piece.repeat(1_000_000 / piece.length)).correct, piece).toBe(false);
  expect(graded('\nSo 6*7+9'.padStart(1_000_000, 'Hm. ')).correct).toBe(true);
  expect(graded('<answer>6*7+9</answer>'.padEnd(1_000_001)).reason).toBe(
    'The reply has 1000001 characters; the limit is 1000000.',
  );
});
