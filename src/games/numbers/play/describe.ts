import { formatClock, formatStars } from '../../../i18n/format.ts';
import type { Help } from '../../../i18n/help.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatSigns, formatStep, SIGNS } from '../../../solver/arithmetic.ts';
import { type Level, levelOf } from '../../../solver/dealing/levels.ts';
import { type FullRecipe, isPlain, isTelevision } from '../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../solver/messages/index.ts';
import { t } from '../messages/index.ts';
import { standingOf } from '../progress/standing.ts';
import { type InMode, MODES, modeOf } from '../rules/modes.ts';
import type { NumbersRound, NumbersSummary } from '../rules/record.ts';
import { closestValue, type State } from '../rules/rules.ts';
import { MAX_STARS, WEIGHTS } from '../rules/score.ts';
import type { Board, Notice } from './board.ts';
import { describeHint } from './coach/words.ts';
import { CONTROL_KEYS, type Control } from './keys.ts';

export function describeNotice(notice: Notice): string {
  switch (notice.kind) {
    case 'step':
      return formatStep(notice.step);
    case 'undone':
      return t().undone(formatStep(notice.step));
    case 'hint':
      return describeHint(notice.hint);
    case 'notAllowed':
      return solverWords().problems.notAllowed(SIGNS[notice.op]);
    case 'noSuchTile':
      return t().noSuchTile(notice.digits);
    case 'refused': {
      const [larger, smaller] = [Math.max(...notice.values), Math.min(...notice.values)];
      const { zero, remainder, tooLarge } = t();
      return { zero: zero(larger), remainder: remainder(larger, smaller), tooLarge }[notice.reason];
    }
    default:
      return t()[notice.kind];
  }
}

/** The step being made, once there is more to it than the selected tile shows. */
export function describeDraft(board: Board, state: State | undefined): string {
  const { slot, op } = board.selection.value;
  const first = slot !== undefined && op ? `${state?.pool[slot]} ${SIGNS[op]} ` : '';
  return first + board.digits.value;
}

export function describeEnding(round: NumbersSummary): string {
  const { ending, value, distance } = round.result;
  if (ending === 'exact') return t().exact;
  if (ending === 'reveal') return t().revealed;
  if (modeOf(round).recipe.useAll && !round.result.score) return t().unsolved;
  const reached = value === null || distance === null ? undefined : t().away(value, distance);
  if (ending === 'timeUp') return reached ? `${t().timeUp} · ${reached}` : t().timeUp;
  return reached ?? t().noResult;
}

/** The award in the mode's own terms: points, stars or a time. */
export function describeScore({ mode, result, elapsedMs }: NumbersSummary): string {
  const { scoring } = MODES[mode];
  if (scoring === 'stars') return formatStars(result.score, MAX_STARS);
  if (scoring !== 'solved') return t().points(result.score);
  return result.score > 0 ? t().solvedIn(formatClock(elapsedMs / 1000)) : '';
}

/** What qualifies the score, if anything does. */
export function describeFootnote(round: NumbersSummary): string | undefined {
  const { mode, result } = round;
  if (standingOf(round) === 'practice') return mode === 'classic' ? t().unranked : t().unrated;
  return result.score > 0 && result.hints > 0 && MODES[mode].scoring !== 'points' ? t().aided : undefined;
}

/** Countdown's level would give away whether the deal can be solved, so it waits for the end. */
export function shownLevel(round: NumbersRound): Level | undefined {
  return isTelevision(modeOf(round).recipe) && !round.result ? undefined : levelOf(round.puzzle.difficulty);
}

/** Starter and Junior go by their own names. */
export function describeMode(round: InMode): string {
  const { recipe } = modeOf(round);
  const isNamed = round.mode === 'custom' && isPlain(recipe) && !(recipe.preset in MODES);
  return isNamed ? t().presets[recipe.preset] : t().modes[round.mode];
}

export function describeAim({ ops, useAll }: Pick<FullRecipe, 'ops' | 'useAll'>): string {
  return t()[useAll ? 'aimWithAll' : 'aim'](formatSigns(ops));
}

/** How near the player has come. */
export function describeClosest(state: State): string | undefined {
  const value = closestValue(state);
  const distance = value === undefined ? 0 : Math.abs(value - state.puzzle.target);
  return value === undefined || distance === 0 ? undefined : t().closest(value, distance);
}

/** For the board, from the moment that a round stops counting. */
export function describeStanding(round: NumbersRound): string | undefined {
  if (round.origin === 'repeat') return t().repeat;
  return standingOf(round) === 'practice' ? t().standings.practice : undefined;
}

export function describeScoring({ mode }: InMode): string {
  return t().scoring(WEIGHTS.hint)[mode === 'custom' ? 'relaxed' : mode];
}

export function helpText(round: InMode = { mode: 'classic', puzzle: {} }): Help {
  const { mode } = round;
  const controls = Object.keys(CONTROL_KEYS) as Control[];
  return {
    rules: [
      mode === '24' ? t().modeNotes[mode] : describeAim(modeOf(round).recipe),
      ...t().rules,
      describeScoring(round),
    ],
    keys: [
      ['0–9', t().keyHelp.digits],
      ['+ - * /', solverWords().recipeFields.ops],
      ['=', t().keyHelp.expression],
      ['Esc', t().keyHelp.clear],
      ...controls.map((control): [string, string] => [CONTROL_KEYS[control], t().controls[control]]),
      ['?', common().help],
    ],
  };
}
