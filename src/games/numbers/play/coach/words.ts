// The coach in words, for the browser and the terminal alike.
import { formatNumber } from '../../../../i18n/format.ts';
import { formatStep, SIGNS } from '../../../../solver/arithmetic.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import type { Idea } from '../../../../solver/model/idea.ts';
import { treeOf } from '../../../../solver/tree.ts';
import type { Solution } from '../../../../solver/types.ts';
import type { Aim } from '../../progress/aim.ts';
import type { Hint } from '../../search/hint.ts';
import type { Advice } from '../../search/reason.ts';
import type { Answer, Review } from '../../search/review.ts';
import { t } from './messages/index.ts';

/** Further than this is not "within". */
const NEAR = 30;

export function describeHint(hint: Hint): string {
  if (hint.kind === 'accept') return t().accept;
  if (hint.kind === 'undo') return t().undo(hint.steps, hint.isExact);
  return t().hint(formatStep(hint.step), describeReason(hint));
}

/** A sentence that follows the step. */
export function describeReason({ step, reason, goal }: Advice): string {
  const outcome = (value: number): string => {
    const gap = goal.value - value;
    const nearest = goal.distance > 0 ? goal.value : undefined;
    if (gap === 0) return reason.kind === 'approach' && !nearest ? t().useTheRest : t().arrives(nearest);
    return Math.abs(gap) <= Math.min(NEAR, goal.value / 4)
      ? t().within(Math.abs(gap), nearest)
      : t().leaves(gap, nearest);
  };
  switch (reason.kind) {
    case 'prepare':
      return t().prepares(formatStep(reason.key), outcome(reason.key.result), reason.towards);
    case 'adjust':
      return t().adjusts(reason.main, reason.op === '+', reason.towards);
    default:
      return t().itself(outcome(step.result));
  }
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

export function describeIdea(idea: Idea): string {
  return t().idea(t().ideas[idea.name], whereToLook(idea));
}

export function whereToLook(idea: Idea): string {
  const { goal, landmark } = idea;
  const gap = goal - landmark.value;
  // Only 937.5 and its like need the language's decimal sign, and the first number formatted is slow.
  const value = Number.isInteger(landmark.value) ? String(landmark.value) : formatNumber(landmark.value);
  const isNear = landmark.how !== value && (Math.abs(gap) <= NEAR || idea.name === 'family');
  const aim =
    gap === 0
      ? t().is(goal, landmark.how)
      : isNear
        ? t().isNear(goal, value, landmark.how)
        : t().isOff(goal, gap, landmark.how);
  switch (idea.name) {
    case 'adjustFirst':
    case 'split': {
      const { times, anchor, nudge } = idea;
      const miss = t().isOff(goal, goal - times * anchor, `${times} ${SIGNS['*']} ${anchor}`);
      return idea.name === 'split'
        ? t().look.split(miss, anchor, nudge, times, goal - landmark.value)
        : t().look.adjustFirst(miss, anchor, nudge, times);
    }
    case 'buildLarge':
    case 'joinLarge':
    case 'smallFromLarge':
      return t().look.first(idea.first.how, idea.first.value, aim);
    case 'setAside':
    case 'twoProducts': {
      const { value: later, how } = idea.later;
      const kept = how === String(Math.abs(later)) ? how : `${Math.abs(later)} (${how})`;
      return t().look.later(kept, later > 0, goal - later, landmark.how, landmark.value);
    }
    case 'divideBack': {
      const { left, right, result } = idea.division;
      const inner = result === landmark.value ? undefined : t().is(result, `${left} ${SIGNS['/']} ${right}`);
      return t().look.divideBack(aim, inner, left);
    }
    case 'factor':
      return idea.divisor ? t().look.factor(goal, idea.divisor) : t().look.only(aim);
    default:
      return t().look.only(aim);
  }
}

/** The ways to show when a round is over, each with its heading. */
export function describeAnswer({ natural, shortest }: Answer): { label: string; way: Solution }[] {
  if (natural.distance > 0)
    return [
      { label: t().nearest, way: natural },
      ...(shortest ? [{ label: t().shorter, way: shortest }] : []),
    ];
  return [
    ...(shortest ? [{ label: t().lines.best, way: natural }] : []),
    { label: t().shortest, way: shortest ?? natural },
  ];
}

export function nameAim({ idea, large }: Aim): string {
  return idea ? t().ideas[idea] : large === undefined ? t().anyAim : t().largeCount(large);
}
