import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain, generate, solve } from '../../../index.ts';
import { OPERATORS } from '../../../solver/arithmetic.ts';
import { bruteForce } from '../../../solver/brute-force.testkit.ts';
import { formatExpression } from '../../../solver/expression/format.ts';
import { describeHint } from '../play/coach/hints.ts';
import { describeAnswer, describeFinish, describeIdea, describeLoss } from '../play/coach/words.ts';
import { slotsFor } from '../play/selection.ts';
import { played } from '../rules/rounds.testkit.ts';
import { apply, closestValue, start, tilesOf } from '../rules/rules.ts';
import { analyse } from './deal.ts';
import { EXAMPLES } from './examples.ts';
import { findHint } from './hint.ts';
import { dealLesson } from './lessons.ts';
import { planOf } from './plan.ts';
import { answerTo, reviewRound } from './review.ts';

/** Random steps on a solvable deal. */
const walks = fc
  .record({
    tiles: fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 4, maxLength: 5 }),
    target: fc.integer({ min: 13, max: 60 }),
    mode: fc.constantFrom('relaxed', '24'),
    moves: fc.array(fc.record({ first: fc.nat(4), op: fc.constantFrom(...OPERATORS), second: fc.nat(4) }), {
      minLength: 3,
      maxLength: 12,
    }),
  })
  .map(({ mode, moves, ...deal }) =>
    moves.reduce(
      (state, move) => {
        const next = apply(state, { type: 'step', at: 0, ...move });
        return next.ok ? next.value : state;
      },
      start({ mode, puzzle: analyse(deal, mode) }),
    ),
  )
  .filter(({ puzzle }) => puzzle.bestDistance === 0);

function stepsNeeded({ mode, puzzle }, tiles) {
  const { distance, steps } = bruteForce(tiles, puzzle.target, { useAll: mode === '24' });
  return distance === 0 ? steps : Number.POSITIVE_INFINITY;
}
const poolsOf = (state) => [...state.steps.map(({ poolBefore }) => poolBefore), state.pool].map(tilesOf);

function after(tiles, { left, right, result }) {
  const rest = tiles.toSpliced(tiles.indexOf(left), 1);
  expect(tiles.includes(left) && rest.includes(right)).toBe(true);
  return [...rest.toSpliced(rest.indexOf(right), 1), result];
}

const follow = (state, step) => {
  const [first, second] = slotsFor(step, state);
  return apply(state, { type: 'step', first, op: step.op, second, at: 0 }).value;
};

test('what is lost, the finish and hints agree with the brute force', () => {
  const seen = new Set();
  const check = (state) => {
    const pools = poolsOf(state);
    const isOpen = pools.map((tiles) => Number.isFinite(stepsNeeded(state, tiles)));
    const { marks, finish } = reviewRound(state);
    marks.forEach(({ verdict }, index) => {
      expect(isOpen[index + 1] ? ['good', 'harder'] : [isOpen[index] ? 'lost' : 'afterwards']).toContain(
        verdict,
      );
      seen.add(verdict);
    });
    const good = isOpen.lastIndexOf(true);
    if (stepsNeeded(state, pools[good]) === 0) return;
    expect(finish.stepCount).toBe(good);
    expect(finish.way.steps.reduce(after, pools[good])).toContain(state.puzzle.target);
    const undo = state.steps.length - good;
    expect(findHint(state)).toMatchObject(undo > 0 ? { kind: 'undo', steps: undo } : { kind: 'step' });
  };
  fc.assert(fc.property(walks, check), { numRuns: 200 });
  expect(seen.size).toBe(4);
});

test.each([0, 1, 2, 3, 4])(
  'with %i large, hints end on the best answer, by the way that explain and review give',
  (large) => {
    for (const { numbers: tiles, target } of generate(
      { preset: 'countdown', large },
      { count: 25, seed: 1 },
    )) {
      let state = start({ mode: 'relaxed', puzzle: analyse({ tiles, target }, 'relaxed') });
      const { solution } = explain(tiles, target);
      for (let hint = findHint(state); hint.kind === 'step'; hint = findHint(state)) {
        expect(describeHint(hint)).toMatch(/^Try \d+ . \d+ = \d+\. (That|The|From) .{10,170}\.$/);
        state = follow(state, hint.step);
      }
      expect(Math.abs(closestValue(state) - target)).toBe(state.puzzle.bestDistance);
      expect(state.steps[0]).toMatchObject(solution.steps[0]);
      const { marks, best } = reviewRound(state);
      expect([marks.filter(({ verdict }) => verdict !== 'good'), best]).toEqual([[], solution]);
    }
  },
);

const stateOf = (script, tiles, target) => played(script, { mode: 'relaxed', deal: { tiles, target } }).state;

test('review finishes the player’s own line, and marks a step that left only a route that few find', () => {
  const tiles = [75, 8, 9, 2, 1, 1];
  expect(describeFinish(reviewRound(stateOf('75*8 9*2', tiles, 607)).finish)).toBe(
    'You had 600, 7 away, and 9 − 2 makes the 7.',
  );
  const { marks } = reviewRound(stateOf('100*3', [100, 75, 3, 8, 10, 4], 388));
  expect([marks[0].verdict, formatExpression(marks[0].better)]).toEqual(['harder', '(100 − 3) × 4']);
});

test.each([
  ['50*8', [50, 8, 4, 7, 2, 9], 483, '400 leaves 83, which 4, 7, 2 and 9 cannot make.'],
  ['75+8', [75, 8, 9, 2, 1, 1], 607, 'Every way to the target needs the 75 or the 8 for something else.'],
  ['25*4', [25, 4, 3], 112, '100 leaves 12, and only the 3 is left.'],
  ['25+3 28-4', [25, 4, 3], 112, 'That uses the last two numbers, and ends 88 away.'],
])('after %s on %j → %i, review says “%s”', (script, tiles, target, words) => {
  const state = stateOf(script, tiles, target);
  expect(reviewRound(state).marks.at(-1).verdict).toBe('lost');
  expect(describeLoss(state, state.steps.at(-1))).toBe(words);
});

test.each([
  ['9-2 75*8 600+7', [75, 8, 9, 2, 1, 1], 607],
  ['7+5 12*75', [5, 7, 5, 6, 8, 75], 900],
])('the card does not repeat the player’s own %s, in whatever order', (script, tiles, target) => {
  expect(describeAnswer(answerTo(tiles, target, {}), stateOf(script, tiles, target))).toEqual({
    ways: [],
    praise: 'Yours is a shortest solution.',
  });
});

test('how often contestants miss is told only of a hard enough deal of television’s', () => {
  const missed = (tiles, target, options = {}) => answerTo(tiles, target, options).missedInTen;
  expect(missed([25, 50, 75, 100, 3, 6], 952)).toBeGreaterThanOrEqual(8);
  expect([
    missed([4, 7, 3, 2, 9, 25], 107),
    missed([25, 50, 75, 100, 3, 12], 952),
    missed([25, 50, 75, 100, 3, 6], 1952),
    missed([75, 6, 2, 4, 1], 434),
    missed([75, 6, 2, 4, 1, 1], 434, { ops: ['-', '*'] }),
  ]).toEqual(Array(5).fill(undefined));
});

test('with no exact solution, every line speaks of the nearest answer', () => {
  const state = stateOf('100*3 300*6', [25, 50, 75, 100, 3, 6], 340);
  const review = reviewRound(state);
  expect(review).toMatchObject({
    solutionCount: 0,
    best: { distance: 1 },
    marks: [{}, { verdict: expect.any(String) }],
  });
  const lines = [
    describeFinish(review.finish),
    describeHint(findHint(state)),
    describeHint(findHint(start(state))),
  ];
  for (const line of lines) expect(line).toMatch(/nearest answer|as near as/);
});

test('the card has the shortest way too, where the natural one is longer', () => {
  const labels = (tiles, target) =>
    describeAnswer(answerTo(tiles, target, {}), stateOf('', tiles, target)).ways.map(({ label, way }) => [
      label,
      way.steps.length,
    ]);
  expect(labels([4, 7, 3, 2, 9, 25], 107)).toEqual([['A shortest solution', 2]]);
  expect(labels([2, 5, 50, 25, 7, 1], 418)).toEqual([
    ['A good way', expect.any(Number)],
    ['A shortest solution', solve([2, 5, 50, 25, 7, 1], 418).steps.length],
  ]);
});

test.each(Object.entries(EXAMPLES))(
  'the lesson on %s solves its example so, and deals puzzles that need it, rising',
  (idea, { tiles, target }) => {
    expect(explain(tiles, target).idea).toBe(idea);
    const puzzles = dealLesson(idea, 1);
    expect(puzzles.map((puzzle) => puzzle.idea)).toEqual(Array(5).fill(idea));
    expect(puzzles.map(({ difficulty }) => difficulty)).toEqual(
      puzzles.map(({ difficulty }) => difficulty).toSorted(),
    );
  },
);

test('ideas say where to look', () => {
  expect(
    Object.values(EXAMPLES).map(({ tiles, target }) => describeIdea(planOf(explain(tiles, target).solution))),
  ).toMatchInlineSnapshot(`
    [
      "Get near, then adjust: 607 is near 600, which is 8 × 75.",
      "Adjust before multiplying: 721 is 21 past 7 × 100. That gap divides by 7, so aim for 7 × 103. Make the 103 as 100 + 3.",
      "Split the adjustment: 434 is 16 short of 6 × 75. Aim for 6 × 73 instead, with 4 to take away. Make the 73 as 75 − 2.",
      "Factor the target: 221 is 13 × 17. Make the 13 as 10 + 3 and the 17 as 9 + 8.",
      "Add up, then fill the gap: 184 is near 175, which is 100 + 75.",
      "Count past ten times: 952 is near 950, which is 19 × 50. Make the 19 as 10 + 9.",
      "Count in tens: 473 is near 470, which is 10 × 47. Make the 47 as 7 × 7 − 2.",
      "Build a large number: 509 is near 504, which is 9 × 56. Make the 56 as 8 × 7.",
      "Use two products: 663 is 63 past 8 × 75, and 63 is 7 × 9.",
      "Save a large number: 728 is 703 + 25, and 703 is near 700, which is 7 × 100.",
      "Join large numbers: 872 is near 875, which is 7 × 125. Make the 125 as 100 + 25.",
      "Make a small from two large: 803 is 3 past 8 × 100. Make the 3 as 75 ÷ 25.",
      "Overshoot, then divide: 302 is 7550 ÷ 25. Make the 7550 as 100 × 75 + 50.",
      "Know 625 and 937.5: 941 is near 937.5, which is 75 × 25 × 50 ÷ 100. Adjust along the way.",
    ]
  `);
});
