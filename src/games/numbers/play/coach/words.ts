// A review and a result in words, for the browser and the terminal alike.

import type { Step } from '../../../../solver/arithmetic.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import { treeOf } from '../../../../solver/tree.ts';
import type { Solution } from '../../../../solver/types.ts';
import type { Aim } from '../../progress/aim.ts';
import { modeOf } from '../../rules/modes.ts';
import { type PlayedStep, resultValue, type State, tilesOf } from '../../rules/rules.ts';
import type { Plan } from '../../search/plan.ts';
import type { Answer, Review } from '../../search/review.ts';
import { t } from './messages/index.ts';
import { describePlan } from './reasons.ts';

/** Why the best answer was out of reach after a step. */
export function describeLoss(
  state: State,
  { left, right, result, first, second, poolBefore }: PlayedStep,
): string {
  const { target, bestDistance } = state.puzzle;
  const { ops, useAll } = modeOf(state).recipe;
  const rest = tilesOf(poolBefore.filter((_, slot) => slot !== first && slot !== second));
  const gap = target - result;
  if (rest.length === 0) return t().nothingLeft(Math.abs(gap));
  // Only a result that is on its way to the target has a gap worth naming.
  const isAimed = Math.abs(gap) <= target / 2 && ops.includes(gap > 0 ? '+' : '-');
  if (!isAimed || useAll || bestDistance > 0) return t().spent(left, right, bestDistance === 0);
  return t().cannotMake(result, Math.abs(gap), rest);
}

/** How the player's own line could have ended. */
export function describeFinish({ way, had }: NonNullable<Review['finish']>): string {
  const nearest = way.distance > 0;
  if (had === undefined) return t().couldHave(formatExpression(way), way.value, nearest);
  const { step, left, right } = treeOf(way).made ?? {};
  const rest =
    left?.value === had && !left.made ? right : right?.value === had && !right.made ? left : undefined;
  if (!nearest && rest?.made && rest.value < had && (step?.op === '+' || step?.op === '-'))
    return t().hadAndGap(
      had,
      formatExpression({ ...way, value: rest.value, steps: way.steps.slice(0, -1) }),
      rest.value,
    );
  return t().had(had, formatExpression(way), way.value, nearest);
}

export function describeEasier(way: Solution): string {
  return t().easier(formatExpression(way), way.value, way.distance > 0);
}

export function describeIdea(plan: Plan): string {
  return t().idea(t().ideas[plan.name], describePlan(plan));
}

type Shown = { label: string; way: Solution };

/** The ways to show when a round is over. One that the player took is not shown again, but is `praise`d. */
export function describeAnswer(answer: Answer, state: State): { ways: Shown[]; praise?: string } {
  const { natural, shortest } = answer;
  const isExact = natural.distance === 0;
  // The order of the steps, and of a step's two numbers, makes no other way.
  const spelt = (steps: readonly Step[]): string =>
    String(
      steps.map(({ left, op, right }) => [Math.max(left, right), op, Math.min(left, right)].join('')).sort(),
    );
  const isOwn = ({ way }: Shown): boolean =>
    resultValue(state) === way.value && spelt(way.steps) === spelt(state.steps);
  const first = { label: isExact ? t().lines.best : t().nearest, way: natural };
  const second = { label: isExact ? t().shortest : t().shorter, way: shortest ?? natural };
  const ways = shortest ? [first, second] : [isExact ? second : first];
  const own = ways.find(isOwn);
  return {
    ways: ways.filter((each) => each !== own),
    praise: own && t().yoursIs[!isExact ? 'nearest' : own === second ? 'shortest' : 'natural'],
  };
}

export function nameAim({ idea, large }: Aim): string {
  return idea ? t().ideas[idea] : large === undefined ? t().anyAim : t().largeCount(large);
}
