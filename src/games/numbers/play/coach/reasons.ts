// A plan in words, the way that a person thinks: from the target to a landmark, and then the gap.

import { formatNumber } from '../../../../i18n/format.ts';
import { common } from '../../../../i18n/messages/index.ts';
import { formatStep, SIGNS } from '../../../../solver/arithmetic.ts';
import { LARGE_TILES } from '../../../../solver/dealing/recipe.ts';
import type { Made } from '../../../../solver/model/idea.ts';
import type { Advice, Need, Plan } from '../../search/plan.ts';
import { t } from './messages/index.ts';

/** Further than this is not "near". */
const NEAR = 30;

function isNear(goal: number, value: number): boolean {
  return Math.abs(goal - value) <= Math.min(NEAR, goal / 4);
}

/** Nobody starts from a multiple of a number that they have yet to make, or from one that is nearer than their aim. */
export function startsFromMultiple({
  goal,
  landmark,
  times,
  anchor,
  needs,
}: Plan & { anchor: number; times: number }): boolean {
  const isDealt =
    LARGE_TILES.includes(anchor) && !needs.some(({ steps }) => steps.some(({ result }) => result === anchor));
  return isDealt && Math.abs(goal - times * anchor) > Math.abs(goal - landmark.value);
}

/** Where to aim. `subject` is what the goal is called. */
export function describeLandmark(plan: Plan, subject = String(plan.goal)): string {
  const { goal, landmark } = plan;
  const { look } = t();
  switch (plan.name) {
    case 'adjustFirst':
    case 'split': {
      const { times, anchor } = plan;
      if (!startsFromMultiple(plan)) break;
      const miss = t().isOff(subject, goal - times * anchor, `${times} ${SIGNS['*']} ${anchor}`);
      return plan.name === 'split'
        ? look.split(miss, landmark.how, goal - landmark.value)
        : look.adjustFirst(miss, times, landmark.how);
    }
    case 'factor':
      if (!plan.divisor) break;
      return look.only(t().is(subject, `${plan.divisor} ${SIGNS['*']} ${goal / plan.divisor}`));
    case 'smallFromLarge':
      // The gap is named, if it is what has to be made.
      if (!plan.needs.some(({ value }) => value === Math.abs(goal - landmark.value))) break;
      return look.only(t().isOff(subject, goal - landmark.value, landmark.how));
    case 'setAside': {
      const { value, how, from } = plan.later;
      const kept = `${SIGNS[value > 0 ? '+' : '-']} ${from.length > 1 ? `(${how})` : how}`;
      const rest = goal - value;
      return look.both(t().is(subject, `${rest} ${kept}`), compare(String(rest), rest, landmark));
    }
    case 'twoProducts': {
      const gap = goal - landmark.value;
      const second = { ...plan.later, value: Math.abs(plan.later.value) };
      if (gap * plan.later.value < 0) break;
      return look.both(
        t().isOff(subject, gap, landmark.how),
        compare(String(Math.abs(gap)), Math.abs(gap), second),
      );
    }
    case 'family': {
      if (goal === landmark.value) break;
      return look.family(t().isNear(subject, formatNumber(landmark.value), landmark.how));
    }
  }
  return landmark.how === String(goal) ? t().haveIt : look.only(compare(subject, goal, landmark));
}

function compare(subject: string, goal: number, { value, how, from }: Made): string {
  if (goal === value) return t().is(subject, how);
  return from.length > 1 && isNear(goal, value)
    ? t().isNear(subject, String(value), how)
    : t().isOff(subject, goal - value, how);
}

/** The whole of a plan, with how each number that it names is made. */
export function describePlan(plan: Plan): string {
  return common().sentences([describeLandmark(plan), plan.needs.length > 0 && t().makeAs(plan.needs)]);
}

export function nameGoal({ plan, isExact }: Advice): string {
  return isExact ? t().theTarget : t().theNearest(plan.goal);
}

/** Why a step is made. It follows the step. */
export function describeReason(advice: Advice): string {
  const { step, role, plan, isExact } = advice;
  if (role === 'finish') return t().arrives(isExact);
  if (role === 'approach') {
    const gap = plan.goal - step.result;
    const nearest = isExact ? undefined : plan.goal;
    return gap === 0 ? t().useTheRest : t().approaches(isNear(plan.goal, step.result), gap, nearest);
  }
  const isServed = ({ steps }: Need): boolean => steps.map(formatStep).includes(formatStep(step));
  const served = plan.needs.find(isServed);
  const others = plan.needs.filter((need) => need !== served);
  return common().sentences([
    describeLandmark(plan, nameGoal(advice)),
    served && served.value !== step.result && t().leadsTo(served.value),
    role === 'cancel' && t().mustCancel,
    others.length > 0 && t().thenMakes(others),
  ]);
}
