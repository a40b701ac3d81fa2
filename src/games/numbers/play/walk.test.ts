import { expect, test } from 'vitest';
import { stateOf } from '../../../core/round.ts';
import { formatStep } from '../../../solver/arithmetic.ts';
import { numbersRules } from '../rules/index.ts';
import { played } from '../rules/rounds.testkit.ts';
import { tilesOf } from '../rules/rules.ts';
import { reviewRound } from '../search/review.ts';
import { Walk } from './walk.ts';

const step = (first, op, second) => ({ type: 'step', first, op, second, at: 0 });

function walk(...steps) {
  const round = { ...played('accept').round, moves: [...steps, { type: 'accept', at: 0 }] };
  return new Walk(round, reviewRound(stateOf(numbersRules, round)));
}

test('a review opens on the step that lost the target, and stays within its line', () => {
  const review = walk(step(5, '*', 0), step(0, '-', 3), step(3, '*', 4));
  expect([review.heading, review.stop.verdict]).toEqual(['98 × 9 = 882', 'lost']);
  expect(review.stop.advice).toMatch(/^Every way .* You had 98; 98 \+ 9 makes 107\.$/);
  review.changeLine(1);
  expect([review.heading, review.stop.advice]).toEqual(['98 + 9 = 107', 'That makes the target.']);
  review.goTo(2, 'yours');
  for (const _ of [1, 2, 3]) review.move(-1);
  expect(tilesOf(review.stop.state.pool)).toEqual([4, 7, 3, 2, 9, 25]);
  for (const _ of [1, 2, 3, 4]) review.move(1);
  expect(tilesOf(review.stop.state.pool)).toEqual([7, 3, 882]);
});

test('a round with no steps opens on the good way, which is played on from just before its end', () => {
  const review = walk();
  expect(review.stops.map(({ step }) => step && formatStep(step))).toEqual([
    '25 × 4 = 100',
    '100 + 7 = 107',
    undefined,
  ]);
  review.goTo(2);
  expect([review.heading, review.stepsSoFar.length]).toEqual(['Exact!', 1]);
});
