import { stateOf } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatStep } from '../../../solver/arithmetic.ts';
import { clickable, flow, keyHint, type Line, rows, span, spread, wrap } from '../../../ui/terminal/frame.ts';
import { t } from '../messages/index.ts';
import { t as coach } from '../play/coach/messages/index.ts';
import { describeBest, VERDICT_TONES, type Walk } from '../play/walk.ts';
import { numbersRules } from '../rules/index.ts';
import type { NumbersRound } from '../rules/record.ts';
import type { Verdict } from '../search/review.ts';
import { drawPanes, drawTarget, drawTiles, INNER } from './panes.ts';
import { describeTitle } from './words.ts';

/** Five steps and the end, so that what is below stays in its place. */
const MOST_STOPS = 6;

export function drawReview(round: NumbersRound, walk: Walk, press: (key: string) => void): Line[] {
  const { state, step, verdict, advice } = walk.stop;
  const board = [
    ...drawTarget(round, stateOf(numbersRules, round), round.elapsedMs),
    [],
    ...drawTiles(state.pool, [step?.first, step?.second]),
    [],
    spread([span(walk.heading, 'bold')], drawVerdict(verdict), INNER),
    [],
    ...wrap(advice ?? '', INNER, 'accent'),
  ];
  const { label, sum, idea = '', note } = describeBest(walk.review);
  const side = [
    ...drawLines(walk),
    [span(label, 'dim')],
    ...wrap(sum, INNER, 'bold'),
    ...wrap(idea, INNER),
    ...wrap(note, INNER),
  ];
  const hint = (shown: string, meaning: string, key = shown): Line =>
    keyHint(shown, meaning, () => press(key));
  return [
    ...drawPanes([describeTitle(round), board], [t().review, side]),
    [
      ...hint('←', t().previousStep, 'ArrowLeft'),
      ...hint('→', t().nextStep, 'ArrowRight'),
      ...keyHint('↑ ↓', t().otherLine),
    ],
    [...hint('R', t().tryFromHere), ...hint('Esc', common().close, 'Escape'), ...hint('Q', common().quit)],
  ];
}

function drawLines(walk: Walk): Line[] {
  const { line, index } = walk.cursor.value;
  const tabs = walk.lineNames.map((each) => {
    const name = coach().lines[each];
    return clickable([each === line ? span(`[${name}]`, 'bold', 'accent') : span(` ${name} `, 'dim')], () =>
      walk.open(each),
    );
  });
  const stops = walk.stops.map(({ step, verdict }, at) => {
    const text = step ? formatStep(step) : t().endOfLine;
    const name = at === index ? span(`> ${text}`, 'bold') : span(`  ${text}`);
    return clickable(spread([name], drawVerdict(verdict), INNER), () => walk.goTo(at));
  });
  return [...flow(tabs, INNER), [], ...rows(stops, MOST_STOPS), []];
}

function drawVerdict(verdict: Verdict | undefined): Line {
  return verdict ? [span(coach().verdicts[verdict], VERDICT_TONES[verdict])] : [];
}
