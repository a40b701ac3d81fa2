import { afterEach, expect, test } from 'vitest';
import { locale } from '../../../../i18n/locale.ts';
import { explain, generate } from '../../../../index.ts';
import { IDEAS } from '../../../../solver/model/idea-names.ts';
import { played } from '../../rules/rounds.testkit.ts';
import { EXAMPLES } from '../../search/examples.ts';
import { findHint } from '../../search/hint.ts';
import { adviceOn, planOf } from '../../search/plan.ts';
import { describeHint } from './hints.ts';
import { describePlan } from './reasons.ts';

afterEach(() => {
  locale.value = 'en';
});

const ladder = (hint) => [1, 2, 3].map((rung) => describeHint(hint, rung));
const hintAfter = (script, tiles, target, mode = 'relaxed') =>
  findHint(played(script, { mode, deal: { tiles, target } }).state);
const numbersIn = (text) => (text.replace(/(\d),(\d)/g, '$1.$2').match(/\d+(\.\d+)?/g) ?? []).map(Number);

/** The numbers of an English hint that it neither finds on the board nor accounts for. */
function unexplained(text, board, goal) {
  const made = [
    /= (\d+)/g,
    /(?:makes?|Make|and) the (\d+)/g,
    /Can you make ([^?]*)/g,
    /is near ([\d.]+), which is/g,
    /is (\d+) (?:past|short of)/g,
    /(?:find|with) (\d+) to/g,
    /, and (\d+) is/g,
    /, the (\d+) as/g,
  ].flatMap((pattern) => [...text.matchAll(pattern)].flatMap(([, said]) => numbersIn(said)));
  return numbersIn(text).filter((value) => value !== goal && !board.includes(value) && !made.includes(value));
}

function* positionsOf(recipe, count) {
  for (const { numbers, target } of generate(recipe, { count, seed: 22 })) {
    const { solution } = explain(numbers, target, { useAll: recipe.preset === '24', ops: recipe.ops });
    let board = numbers;
    for (const [index, { left, right, result }] of solution.steps.entries()) {
      const way = { ...solution, steps: solution.steps.slice(index) };
      yield { board, way, hint: { kind: 'step', ...adviceOn(way) } };
      const rest = board.toSpliced(board.indexOf(left), 1);
      board = [...rest.toSpliced(rest.indexOf(right), 1), result];
    }
  }
}

test('over 10,000 deals, a first rung only asks, and every number named is on the board or is said to be made', () => {
  const recipes = [
    ...[0, 1, 2, 3, 4].map((large) => [{ preset: 'countdown', large }, 1800]),
    [{ preset: '24' }, 400],
    [{ preset: 'junior', ops: ['+', '-', '*'] }, 400],
    [{ preset: 'starter', ops: ['+', '-'] }, 200],
  ];
  const [faults, ideas] = [[], new Set()];
  for (const { board, way, hint } of recipes.flatMap(([recipe, count]) => [...positionsOf(recipe, count)])) {
    const [english, ...others] = ['en', 'tr', 'zh'].map((language) => {
      locale.value = language;
      return ladder(hint);
    });
    locale.value = 'en';
    const plan = planOf(way);
    const named = (rungs) => String(rungs.map((text) => [...new Set(numbersIn(text))].sort()));
    const isSound =
      [english, ...others].every(([first]) => /^\D+[?？]$/.test(first)) &&
      others.every((rungs) => named(rungs) === named(english)) &&
      !english[1].includes('=') &&
      [...english, plan ? describePlan(plan) : ''].every(
        (text) => unexplained(text, board, way.value).length === 0,
      );
    if (!isSound) faults.push([board.join(' '), ...english, plan && describePlan(plan)].join(' | '));
    ideas.add(hint.plan.name);
  }
  expect({ count: faults.length, some: faults.slice(0, 12) }).toEqual({ count: 0, some: [] });
  expect(ideas).toEqual(new Set(IDEAS));
}, 180_000);

test('that check notices a number from nowhere', () => {
  expect(unexplained('Try 8 + 1 = 9. Then 9 × 4 gets within 2.', [8, 1, 6, 2], 38)).toEqual([4]);
});

test('a ladder asks where to look, gives the aim, and then the step', () => {
  expect(ladder(hintAfter('', [5, 7, 5, 6, 8, 75], 900))).toEqual([
    'Does the target divide by one of your numbers?',
    '900 is 75 × 12. Can you make 12?',
    'Try 7 + 5 = 12. The target is 75 × 12.',
  ]);
});

test.each(['en', 'tr', 'zh'])('in %s, each idea has a question of its own', (language) => {
  locale.value = language;
  const questions = Object.values(EXAMPLES).map(({ tiles, target }) =>
    describeHint(hintAfter('', tiles, target), 1),
  );
  expect(new Set(questions).size).toBe(IDEAS.length);
});

test.each([
  ['', [75, 8, 9, 2, 1, 1], 607, 'Try 75 × 8 = 600. That is near; then find 7 to add.'],
  ['75*8', [75, 8, 9, 2, 1, 1], 607, 'Try 9 − 2 = 7. The target is 7 past 600.'],
  ['9-2', [75, 8, 9, 2, 1, 1], 607, 'Try 75 × 8 = 600. That is near; then find 7 to add.'],
  [
    '',
    [75, 6, 2, 4, 1, 1],
    434,
    'Try 75 − 2 = 73. The target is 16 short of 6 × 75. Aim for 6 × 73 instead, with 4 to take away.',
  ],
  ['', [6, 7, 4, 1, 4, 2], 336, 'Try 7 × 4 = 28. The target is 12 × 28. Then 6 × 2 makes the 12.'],
  ['', [7, 50, 25, 75], 26, 'Try 75 − 50 = 25. That makes the nearest answer.'],
  ['2+3', [2, 3, 10], 100, 'The nearest answer is out of reach from here. Undo 1 step.'],
  ['2*3 6*10', [2, 3, 10], 100, 'This is as near as these numbers get.'],
])('after “%s” on %j → %i, the step is “%s”', (script, tiles, target, words) => {
  expect(describeHint(hintAfter(script, tiles, target))).toBe(words);
});

test('a number that is spent on the way is asked for again, and spare tiles are asked to cancel', () => {
  expect(describeHint(hintAfter('', [9, 2, 5, 6, 6, 3], 408), 2)).toContain('Can you make another 9 and 45');
  expect(describeHint(hintAfter('', [8, 2, 12, 9], 24, '24'), 2)).toContain('cancel each other out?');
});

test('the rungs keep to one idea', () => {
  expect(ladder(hintAfter('', [6, 5, 5], 16)).slice(1)).toEqual([
    '16 is 10 past 6. Can you make 10?',
    'Try 5 + 5 = 10. The target is 10 past 6.',
  ]);
  expect(ladder(hintAfter('', [4, 9, 6, 4, 2, 100], 774)).slice(0, 2)).toEqual([
    expect.stringContaining('Does the gap divide'),
    expect.stringContaining('That gap divides by 9'),
  ]);
  expect(describeHint(hintAfter('', [2, 11, 2, 13], 24, '24'))).toContain('have to cancel out');
});

test('from a dead end, the first rung asks which step to take back', () => {
  const [first, second] = ladder(hintAfter('75+8 83+9', [75, 8, 9, 2, 1, 1], 607));
  expect([first, second]).toEqual([
    expect.stringMatching(/^\D+take back\?$/),
    expect.stringContaining('Undo'),
  ]);
});
