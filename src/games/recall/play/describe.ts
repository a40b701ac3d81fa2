import { formatNumber } from '../../../i18n/format.ts';
import type { Help } from '../../../i18n/help.ts';
import { common } from '../../../i18n/messages/index.ts';
import { isEmoji, OWN_PREFIX, PEOPLE_SET } from '../../../people/bundled-sets.ts';
import { t as pictures } from '../../../people/messages/index.ts';
import type { PictureSet } from '../../../people/sets/picture-set.ts';
import { t } from '../messages/index.ts';
import type { ModeName, Outcome, Puzzle, RecallRound } from '../rules/record.ts';
import { MODES, type State } from '../rules/rules.ts';

/** `round` counts from 1. */
export function describeRound({ mode }: State, round: number): string {
  const { trials } = MODES[mode];
  return trials ? t().trial(round, trials) : t().round(round);
}

/** What the player should do now, or why the last key did nothing. */
export function describePrompt(state: State, refusal: 'full' | 'incomplete' | undefined): string {
  const { phase, trials, length, mode } = state;
  const last = trials.at(-1);
  if (phase.name === 'waiting' && last)
    return last.correct ? (MODES[mode].trials ? t().right : t().roundCleared(trials.length)) : t().wrong;
  if (phase.name !== 'answering') return t().watch;
  const missing = length - phase.answer.length;
  if (refusal) return refusal === 'full' ? t().full : t().incomplete(missing);
  if (missing === 0) return t().ready;
  return MODES[mode].reversed ? t().pickBackward : t().pickInOrder;
}

export function describeOutcome({ span, reached, cleared }: Outcome): string {
  return span ? t().span(tenths(span.estimate), tenths(span.margin)) : t().reached(reached, cleared);
}

export function describeScore({ span, cleared }: Outcome): string {
  return span ? `${tenths(span.estimate)} ± ${tenths(span.margin)}` : t().cleared(cleared);
}

export function describeVariant(
  { mode, puzzle }: Pick<RecallRound, 'mode' | 'puzzle'>,
  ownSets: readonly PictureSet[],
): string {
  const { set, people, intervalMs } = puzzle;
  const ways = people
    ? [people.named && t().namesShown, people.faceOnly && pictures().faceOnly]
    : [!isEmoji(set) && t().byPicture];
  return [t().modes[mode], describeSet(set, ownSets), ...ways, describeInterval(intervalMs)]
    .filter(Boolean)
    .join(' · ');
}

export function describeInterval(intervalMs: number): string {
  return t().seconds(formatNumber(intervalMs / 1000));
}

export function describeSet(set: string, ownSets: readonly PictureSet[]): string {
  if (isEmoji(set)) return t().sets[set];
  if (set === PEOPLE_SET) return pictures().drawn;
  return ownSets.find(({ id }) => OWN_PREFIX + id === set)?.name || pictures().own;
}

export function helpText(mode: ModeName = 'classic', people?: Puzzle['people']): Help {
  const { keyHelp, rules, skip, filter, submit, playAgain } = t();
  return {
    rules: [
      rules.showing[mode],
      MODES[mode].reversed ? rules.backward : rules.inOrder,
      rules.answering,
      ...(people ? [rules.people] : []),
    ],
    keys: [
      ['→', skip],
      ['← ↑ ↓ →', keyHelp.move],
      [common().space, keyHelp.pick],
      ...(people?.named === false ? [] : [['A–Z', filter] as [string, string]]),
      ['Backspace', keyHelp.remove],
      ['Enter', submit],
      ['R', playAgain],
      ['Esc', common().quit],
    ],
  };
}

function tenths(value: number): string {
  return formatNumber(value, { minimumFractionDigits: 1 });
}
