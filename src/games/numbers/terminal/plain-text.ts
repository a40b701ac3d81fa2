// A round, its result and its review, as lines that read well aloud.
import { formatClock, formatSigned } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatStep } from '../../../solver/arithmetic.ts';
import { formatExpression } from '../../../solver/expression/format.ts';
import { t } from '../messages/index.ts';
import { t as coach } from '../play/coach/messages/index.ts';
import { describeAnswer } from '../play/coach/words.ts';
import { describeEnding, describeFootnote, describeScore } from '../play/describe.ts';
import { describeFeat } from '../play/remarks.ts';
import { describeBest, type Stop, type Walk } from '../play/walk.ts';
import { modeOf } from '../rules/modes.ts';
import type { FinishedNumbers } from '../rules/record.ts';
import { clockAt, type State, tilesOf } from '../rules/rules.ts';
import { MAX_STARS, scoreLines } from '../rules/score.ts';
import type { Answer } from '../search/review.ts';

export function boardText(state: State, elapsedMs: number): string {
  const clock = clockAt(state, elapsedMs);
  return [
    `${t().target} ${state.puzzle.target}`,
    ...(state.declared ? [t().declare.label(state.declared.value)] : []),
    `${t().numbers} ${tilesOf(state.pool).join(', ')}`,
    ...(clock ? [`${t().time} ${formatClock(clock.seconds)}`] : []),
  ].join(' · ');
}

export function resultText(round: FinishedNumbers, state: State): string[] {
  const inStars = modeOf(round).scoring === 'stars';
  return [
    describeEnding(round),
    ...scoreLines(state)
      .filter(({ points }) => points !== 0)
      .map(({ name, points }) => `  ${t().lines[name]} ${formatSigned(points)}`),
    inStars ? common().stars(round.result.score, MAX_STARS) : describeScore(round),
    describeFootnote(round) ?? '',
  ].filter(Boolean);
}

export function answerText(round: FinishedNumbers, state: State, answer: Answer): string[] {
  const { ways, praise } = describeAnswer(answer, state);
  const shown = ways.map(({ label, way }) =>
    common().labelled(label, `${formatExpression(way)} = ${way.value}`),
  );
  return [praise, ...shown, describeFeat(round, answer)].filter((line) => line !== undefined);
}

export function reviewText({ lines, review }: Walk): string[] {
  const { label, sum, idea, note } = describeBest(review);
  const yours = review.marks.length > 0 ? (lines.yours ?? []).flatMap(stopText) : [];
  return [
    ...(yours.length > 0 ? [common().labelled(coach().lines.yours), ...yours] : []),
    common().labelled(label, sum),
    ...(lines.best ?? []).flatMap(stopText),
    ...(idea ? [idea] : []),
    note,
  ];
}

function stopText({ step, verdict, advice }: Stop): string[] {
  const parts = [step && formatStep(step), verdict && coach().verdicts[verdict], advice].filter(Boolean);
  return parts.length > 0 ? [`  ${parts.join(' · ')}`] : [];
}
