import { common } from '../../../../i18n/messages/index.ts';
import { formatStep } from '../../../../solver/arithmetic.ts';
import type { Hint } from '../../search/hint.ts';
import type { Advice } from '../../search/plan.ts';
import { t } from './messages/index.ts';
import { describeLandmark, describeReason, nameGoal, startsFromMultiple } from './reasons.ts';

/** Where to look, the aim, and the step. */
export const RUNGS = 3;

export function describeHint(hint: Hint, rung = RUNGS): string {
  if (hint.kind === 'accept') return t().accept;
  if (hint.kind === 'undo') return rung === 1 ? t().goBack(hint.isExact) : t().undo(hint.steps, hint.isExact);
  if (rung === 1) return common().sentences([!hint.isExact && t().cannotBeMade, ask(hint)]);
  if (rung === 2) return describeAim(hint);
  return common().sentences([t().tryStep(formatStep(hint.step)), describeReason(hint)]);
}

function ask({ plan, role }: Advice): string {
  const { questions } = t();
  const { name, landmark } = plan;
  if (role === 'finish') return questions.oneStep;
  if (landmark.how === String(plan.goal)) return questions.cancel;
  if (name === 'addUp' && landmark.from.length === 1) return questions.gap;
  if (plan.name === 'factor' && !plan.divisor) return questions.twoFactors;
  if ('anchor' in plan && !startsFromMultiple(plan))
    return name === 'split' ? questions.near : questions.twoFactors;
  return questions[name];
}

function describeAim(advice: Advice): string {
  const { plan, isExact } = advice;
  const { needs } = plan;
  const gap = Math.abs(plan.goal - plan.landmark.value - ('later' in plan ? plan.later.value : 0));
  const hasGap = gap > 0 && !needs.some(({ value }) => value === gap) && plan.name !== 'family';
  return common().sentences([
    describeLandmark(plan, isExact ? undefined : nameGoal(advice)),
    needs.length > 0 ? t().canYouMake(needs, hasGap) : hasGap && t().closeTheGap,
    advice.role === 'cancel' && t().questions.cancel,
  ]);
}
