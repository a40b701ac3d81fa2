import { isFinished } from '../../../core/round.ts';
import { formatSigned } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatStep, SIGNS, type Step } from '../../../solver/arithmetic.ts';
import { formatExpression } from '../../../solver/expression/format.ts';
import {
  centre,
  clickable,
  gap,
  keyHint,
  type Line,
  span,
  spread,
  wrap,
} from '../../../ui/terminal/frame.ts';
import { t } from '../messages/index.ts';
import { isRefusal } from '../play/board.ts';
import { describeAnswer } from '../play/coach/words.ts';
import {
  describeDraft,
  describeEnding,
  describeFootnote,
  describeGuide,
  describeNotice,
  describeScore,
} from '../play/describe.ts';
import { CONTROL_KEYS, type Control, DECLARE_KEY } from '../play/keys.ts';
import type { NumbersPlay } from '../play/play.ts';
import { describeFeat, type Remarks } from '../play/remarks.ts';
import { modeOf } from '../rules/modes.ts';
import type { FinishedNumbers, NumbersRound } from '../rules/record.ts';
import type { State } from '../rules/rules.ts';
import { scoreLines } from '../rules/score.ts';
import type { Answer } from '../search/review.ts';
import { drawPanes, drawTarget, drawTiles, INNER } from './panes.ts';
import { CONFIRM_KEY, describeTitle, nameOf, REVIEW_KEY, WEAKEST_KEY } from './words.ts';

/** The field for an expression, or for a declaration. */
export type Typed = { text: string; isDeclaration?: boolean; problem?: string };

type Shown = { typed: Typed | undefined; remarks: Remarks | undefined };

export function drawRound(
  play: NumbersPlay,
  { typed, remarks }: Shown,
  press: (key: string) => void,
): Line[] {
  const playing = play.table.current.value;
  if (!playing) return [];
  const { round, state } = playing;
  const finished = isFinished(round) ? round : undefined;
  const board = [
    ...drawTarget(round, state, play.table.shownMs.value),
    [],
    ...drawTiles(state.pool, [play.board.selection.value.slot], (slot) => play.pickTile(slot)),
    ...(finished
      ? [
          ...drawSteps(t().yourSteps, state.steps),
          ...drawRemarks([describeFeat(finished, play.solution.value), ...(remarks?.lines ?? [])]),
        ]
      : [[], drawOperators(play, state), [], ...drawMessage(play, state, typed)]),
  ];
  const side = finished
    ? drawResult(finished, state, play.solution.value)
    : drawProgress(state, play.can('step'));
  const panes = drawPanes([describeTitle(round), board], [finished ? t().breakdown : t().steps, side]);
  return [
    ...panes,
    ...(play.question.value ? [drawChoice(play)] : drawControls(play, round, remarks, press)),
  ];
}

function drawOperators(play: NumbersPlay, state: State): Line {
  const buttons = modeOf(state).recipe.ops.flatMap((op) => {
    const chosen = play.board.selection.value.op === op;
    const label = chosen ? span(`[ ${SIGNS[op]} ]`, 'accent', 'inverse') : span(`( ${SIGNS[op]} )`, 'accent');
    return [gap(1), ...clickable([label], () => play.pickOperator(op)), gap(1)];
  });
  return centre(buttons, INNER);
}

function drawMessage(play: NumbersPlay, state: State, typed: Typed | undefined): Line[] {
  const question = play.question.value;
  if (question) return [[span(t().giveUp.title, 'bold', 'warm')], ...wrap(t().giveUp[question], INNER)];
  if (typed) {
    const tail = [...typed.text].slice(4 - INNER).join('');
    return [
      [
        span(typed.isDeclaration ? common().labelled(t().declare.field) : '=', 'accent'),
        span(` ${tail}`),
        span('_', 'accent'),
      ],
      ...wrap(typed.problem ?? '', INNER, 'bad'),
      ...(typed.isDeclaration && !tail ? wrap(t().declare.orTarget, INNER, 'dim') : []),
    ];
  }
  const notice = play.board.notice.value;
  const text =
    notice && notice.kind !== 'step'
      ? wrap(describeNotice(notice), INNER, isRefusal(notice) ? 'bad' : 'accent')
      : wrap((play.time.guide.value && describeGuide(play.board, state)) ?? '', INNER, 'accent');
  return [[span(describeDraft(play.board, state), 'bold')], ...text].map((line) => centre(line, INNER));
}

function drawProgress({ steps }: State, canStep: boolean): Line[] {
  if (steps.length === 0 && canStep) return [[], ...wrap(t().noStepsYet, INNER, 'dim')];
  return steps.flatMap((step) => [[], [span(formatStep(step))]]);
}

function drawSteps(title: string, steps: readonly Step[]): Line[] {
  return steps.length === 0 ? [] : [[span(title, 'dim')], ...steps.map((step) => [span(formatStep(step))])];
}

function drawResult(round: FinishedNumbers, state: State, answer: Answer | undefined): Line[] {
  const lines = scoreLines(state).map(({ name, points }) =>
    spread([span(t().lines[name])], [span(formatSigned(points))], INNER),
  );
  const total = spread([span(t().total, 'bold')], [span(String(round.result.score), 'bold')], INNER);
  const summary = [
    [span(describeEnding(round), 'bold', round.result.ending === 'exact' ? 'good' : 'warm')],
    [],
    ...(lines.length > 0
      ? [...lines, [span('─'.repeat(INNER), 'dim')], total]
      : [[span(describeScore(round), 'bold')]]),
    ...wrap(describeFootnote(round) ?? '', INNER, 'dim'),
  ];
  const { ways: [first, second] = [], praise } = answer ? describeAnswer(answer, state) : {};
  return [
    ...summary,
    [],
    ...(first ? drawSteps(first.label, first.way.steps) : []),
    // The pane has no room for a second list.
    ...(second ? [[span(second.label, 'dim')], ...wrap(formatExpression(second.way), INNER)] : []),
    ...drawRemarks([praise]),
  ];
}

function drawRemarks(texts: (string | undefined)[]): Line[] {
  return texts.flatMap((text) => (text ? wrap(text, INNER, 'accent') : []));
}

function drawChoice(play: NumbersPlay): Line {
  return [
    ...keyHint(CONFIRM_KEY, t().giveUp.confirm, () => play.answer(true)),
    ...keyHint('Esc', common().cancel, () => play.answer(false)),
  ];
}

function drawControls(
  play: NumbersPlay,
  round: NumbersRound,
  remarks: Remarks | undefined,
  press: (key: string) => void,
): Line[] {
  const key = (name: string, meaning: string): Line => keyHint(name, meaning, () => press(name));
  const hints = (...controls: Control[]): Line =>
    controls
      .filter((control) => play.can(control))
      .flatMap((control) => keyHint(CONTROL_KEYS[control], nameOf(control, round), () => play.use(control)));
  const more = round.result
    ? key(REVIEW_KEY, t().review)
    : play.can('step')
      ? keyHint('=', t().expression)
      : [];
  return [
    [
      ...(play.can('declare') ? key(DECLARE_KEY, t().declare.action) : []),
      ...hints('keepTrying', 'accept', 'undo', 'hint', 'solution'),
      ...more,
      ...(remarks?.weakest ? key(WEAKEST_KEY, remarks.weakest.text) : []),
    ],
    [...hints('newGame', 'retry', 'resume'), ...keyHint('?', common().help), ...key('Q', common().quit)],
  ];
}
