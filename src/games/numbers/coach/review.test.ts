import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPERATORS } from '../../../solver/arithmetic.ts';
import { bruteForce } from '../../../solver/brute-force.testkit.ts';
import { readExpression } from '../../../solver/expression/read.ts';
import { findIdea } from '../../../solver/model/idea.ts';
import { analyse } from '../deal/deal.ts';
import { describeIdea } from '../play/describe.ts';
import { played } from '../rules/rounds.testkit.ts';
import { apply, start, tilesOf } from '../rules/rules.ts';
import { findHint } from './hint.ts';
import { reviewRound } from './review.ts';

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

test('verdicts, the saving move and hints agree with the brute force', () => {
  const seen = new Set();
  const check = (state) => {
    const pools = poolsOf(state);
    const needs = pools.map((tiles) => stepsNeeded(state, tiles));
    const { verdicts, turningPoint } = reviewRound(state);
    verdicts.forEach((verdict, index) => {
      const [before, now] = [needs[index], needs[index + 1]];
      const lost = Number.isFinite(before) ? 'lost' : 'afterwards';
      expect(verdict).toBe(!Number.isFinite(now) ? lost : now === before - 1 ? 'shortest' : 'detour');
      seen.add(verdict);
    });
    const good = needs.findLastIndex(Number.isFinite);
    if (needs[good] === 0) return;
    expect(turningPoint.stepCount).toBe(good);
    expect(stepsNeeded(state, after(pools[good], turningPoint.better))).toBe(needs[good] - 1);
    const undo = state.steps.length - good;
    expect(findHint(state)).toEqual(
      undo > 0 ? { kind: 'undo', steps: undo } : { kind: 'step', step: turningPoint.better },
    );
  };
  fc.assert(fc.property(walks, check), { numRuns: 200 });
  expect(seen.size).toBe(4);
});

test('an unsolvable deal is judged against its nearest answer', () => {
  const deal = { tiles: [2, 3, 10], target: 100 };
  expect(reviewRound(played('2*3 6*10 accept', { deal }).state)).toMatchObject({
    verdicts: ['shortest', 'shortest'],
    solutionCount: 0,
    best: { value: 60 },
  });
  expect(findHint(played('2*3 6*10', { deal }).state)).toEqual({ kind: 'accept' });
});

test.each([
  ['75*8+7', 'Get near, then adjust: 75 × 8 = 600, then 7 more.'],
  ['9+8*75-10', 'Get near, then adjust: 75 × 8 = 600, then 1 less.'],
  ['(100+3)*7', 'Adjust before multiplying: (100 + 3) × 7 = 721.'],
  ['6*(75-2)-4', 'Adjust before multiplying: (75 − 2) × 6 = 438, then 4 less.'],
  ['(9+8)*(10+3)', 'Factor the target: 17 × 13 = 221.'],
  ['100+75+9', undefined],
  ['100+9*3', undefined],
  ['25*8+100', undefined],
  ['75*10+100', undefined],
  ['100*9/4', undefined],
])('the idea of %s', (expression, sentence) => {
  const tiles = expression.match(/\d+/g).map(Number);
  const idea = findIdea(readExpression(tiles, expression).value);
  expect(idea && describeIdea(idea)).toBe(sentence);
});
