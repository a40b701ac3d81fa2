import { formatClock, formatStars } from '../../../i18n/format.ts';
import type { Help } from '../../../i18n/help.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatSigns, formatStep, SIGNS } from '../../../solver/arithmetic.ts';
import { type Level, levelOf } from '../../../solver/dealing/levels.ts';
import { type FullRecipe, isTelevision } from '../../../solver/dealing/recipe.ts';
import { t as solverWords } from '../../../solver/messages/index.ts';
import { t } from '../messages/index.ts';
import { isForStars } from '../progress/daily-result.ts';
import { standingOf } from '../progress/standing.ts';
import { gameOf, type InMode, MODES, modeOf, takesDeclarations } from '../rules/modes.ts';
import type { NumbersRound, NumbersSummary, Puzzle } from '../rules/record.ts';
import { closestValue, type State, tilesOf } from '../rules/rules.ts';
import { MAX_STARS, starsWithin, WEIGHTS } from '../rules/score.ts';
import type { Board, Notice } from './board.ts';
import { describeHint } from './coach/hints.ts';
import { CONTROL_KEYS, type Control, DECLARE_KEY } from './keys.ts';

export function describeNotice(notice: Notice): string {
  switch (notice.kind) {
    case 'step':
      return formatStep(notice.step);
    case 'undone':
      return t().undone(formatStep(notice.step));
    case 'hint':
      return describeHint(notice.hint, notice.rung);
    case 'declared':
      return t().declare.nowMake(notice.value);
    case 'position':
      return describePosition(notice.state);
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

/** For a player who cannot see the board. */
export function describePosition({ puzzle, pool, declared }: State): string {
  const position = t().position(puzzle.target, tilesOf(pool).join(', '));
  return declared ? `${position} ${t().declare.nowMake(declared.value)}` : position;
}

/** The same for a notice: where it has changed the tiles, it says which are left. */
export function describeLeft(notice: Notice, { pool }: State): string | undefined {
  return ['step', 'undone', 'restarted'].includes(notice.kind)
    ? t().left(tilesOf(pool).join(', '))
    : undefined;
}

/** Leads a newcomer through their first step. */
export function describeGuide(board: Board, { puzzle, steps }: State): string | undefined {
  const { slot, op } = board.selection.value;
  const { guide } = t();
  if (steps.length > 0) return steps.length === 1 && !op ? guide.goOn(puzzle.target) : undefined;
  return slot === undefined ? guide.first(puzzle.target) : op ? guide.second : guide.operation;
}

/** The step being made, once there is more to it than the selected tile shows. */
export function describeDraft(board: Board, state: State | undefined): string {
  const { slot, op } = board.selection.value;
  const first = slot !== undefined && op ? `${state?.pool[slot]} ${SIGNS[op]} ` : '';
  return first + board.digits.value;
}

export function describeEnding(round: NumbersSummary): string {
  const { ending, value, distance, declared } = round.result;
  if (ending === 'exact') return t().exact;
  if (ending === 'reveal') return t().revealed;
  if (declared && value === null) return t().declare.notMade(declared);
  if (modeOf(round).recipe.useAll && !round.result.score) return t().unsolved;
  const reached = value === null || distance === null ? undefined : t().away(value, distance);
  if (ending === 'timeUp') return reached ? `${reached} · ${t().timeUp}` : t().timeUp;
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
  if (isForStars(round)) return t().furtherTryNote(result.hints > 0);
  if (standingOf(round) === 'idle' && takesDeclarations(round)) return t().declare.uncounted;
  if (standingOf(round) === 'practice') return mode === 'classic' ? t().unranked : t().unrated;
  return result.score > 0 && result.hints > 0 && MODES[mode].scoring !== 'points' ? t().aided : undefined;
}

/** Countdown's level would give away whether the deal can be solved, so it waits for the end. */
export function shownLevel(round: NumbersRound): Level | undefined {
  return isTelevision(modeOf(round).recipe) && !round.result ? undefined : levelOf(round.puzzle.difficulty);
}

/** Starter and Junior go by their own names. */
export function describeMode(round: InMode): string {
  return t().modes[gameOf(round)];
}

export function describeAim({ ops, useAll }: Pick<FullRecipe, 'ops' | 'useAll'>): string {
  return t()[useAll ? 'aimWithAll' : 'aim'](formatSigns(ops));
}

/** How near the player has come, or what they must make. */
export function describeClosest(state: State): string | undefined {
  if (state.declared) return t().declare.label(state.declared.value);
  const value = closestValue(state);
  const distance = value === undefined ? 0 : Math.abs(value - state.puzzle.target);
  return value === undefined || distance === 0 ? undefined : t().closest(value, distance);
}

/** For the board, from the moment that a round stops counting. */
export function describeStanding(round: NumbersRound): string | undefined {
  if (round.origin === 'repeat') return t().repeat;
  if (isForStars(round)) return t().furtherTry;
  return standingOf(round) === 'practice' ? t().standings.practice : undefined;
}

type Scored = InMode & { puzzle: Pick<Puzzle, 'starsWithin'> };

export function describeScoring({ mode, puzzle }: Scored): string {
  return t().scoring(WEIGHTS.hint, starsWithin(puzzle))[mode === 'custom' ? 'relaxed' : mode];
}

export function helpText(round: Scored = { mode: 'classic', puzzle: {} }): Help {
  const { mode } = round;
  const controls = Object.keys(CONTROL_KEYS) as Control[];
  const declaring: [string, string] = [DECLARE_KEY, t().declare.action];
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
      ...(takesDeclarations(round) ? [declaring] : []),
      ['?', common().help],
    ],
  };
}
