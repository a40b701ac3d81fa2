import { addDays, type Day, today } from '../../../core/calendar.ts';
import { isFinished } from '../../../core/round.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { PRESETS } from '../../../solver/dealing/recipe.ts';
import type { ModeName } from '../rules/modes.ts';
import {
  type NumbersRound,
  type NumbersSummary,
  type Puzzle,
  solvedUnaided,
  withNoClock,
} from '../rules/record.ts';
import type { DealRequest } from '../search/deal.ts';
import { largeFor } from '../search/examples.ts';
import { type Aim, fits } from './aim.ts';
import { practiceBand, replayRatings, UNRATED } from './rating.ts';
import { standingOf, withStandings } from './standing.ts';

/** Days until a puzzle returns after its first, second and any later miss. */
const WAITS = [1, 3, 7];
/** A skipped puzzle waits at least this many rounds, even if no other is due. */
const ROUNDS_AFTER_SKIP = 4;
const AT_ONCE: Day = '0000-01-01';

/** It `wasHinted` if its last try was a hit, but with help. */
export type Missed = { puzzle: Puzzle; mode: ModeName; misses: number; due: Day; wasHinted: boolean };

/** The puzzles still to be solved unaided, soonest due first. The history runs oldest first. */
export function missedPuzzles(history: readonly NumbersSummary[], day = today()): Missed[] {
  const missed = new Map<string, Missed>();
  // Nobody knows when a wrong clock's rounds were played, so what they missed is due at once.
  const isReal = notAfterTomorrow(day);
  for (const round of history.filter(({ date }) => !isReal(date))) {
    if (round.puzzle.bestDistance === 0 && standingOf(round) === 'counts' && !solvedUnaided(round))
      missed.set(dealKey(round.puzzle), missedAs(round, 1, AT_ONCE));
  }
  for (const { round, standing } of withStandings(history.filter(({ date }) => isReal(date)))) {
    const { puzzle, date, shownOn = '' } = round;
    if (puzzle.bestDistance > 0 || standing === 'idle') continue;
    const key = dealKey(puzzle);
    const earlier = missed.get(key);
    // A retry with the solution fresh in mind proves nothing either way.
    if (earlier ? date < earlier.due : standing !== 'counts') continue;
    if (!solvedUnaided(round)) {
      const misses = (earlier?.misses ?? 0) + 1;
      const due = addDays(date, WAITS[Math.min(misses, WAITS.length) - 1] ?? 0);
      missed.set(key, missedAs(round, misses, due));
    } else if (earlier && shownOn >= date && isReal(shownOn))
      missed.set(key, { ...earlier, due: addDays(shownOn, 1) });
    else missed.delete(key);
  }
  return [...missed.values()].sort((a, b) => (a.due < b.due ? -1 : Number(a.due > b.due)));
}

/** A day's grace allows for travel. */
function notAfterTomorrow(day: Day): (date: Day) => boolean {
  const tomorrow = addDays(day, 1);
  return (date) => date <= tomorrow;
}

function missedAs(round: NumbersSummary, misses: number, due: Day): Missed {
  return { ...withNoClock(round), misses, due, wasHinted: round.result.ending === 'exact' };
}

/** Those whose day has come. */
export function duePuzzles(history: readonly NumbersSummary[], day: Day, aim: Aim = {}): Missed[] {
  return missedPuzzles(history, day).filter(({ due, puzzle }) => due <= day && fits(puzzle, aim));
}

/**
 * The missed puzzle to play next, if it is the turn of one: they alternate with new puzzles.
 * `recent` holds Practice's latest rounds, latest first; one that was skipped there goes to the back.
 */
export function nextRepeat(
  history: readonly NumbersSummary[],
  day: Day,
  aim: Aim = {},
  recent: readonly NumbersRound[] = [],
): Missed | undefined {
  const isReal = notAfterTomorrow(day);
  const last = history.findLast(({ date }) => isReal(date));
  if (last?.origin === 'repeat' && last.date === day) return undefined;
  const roundsSinceSkip = ({ puzzle }: Missed): number => {
    const index = recent.findIndex(
      (round) => !isFinished(round) && dealKey(round.puzzle) === dealKey(puzzle),
    );
    return index < 0 ? Number.MAX_SAFE_INTEGER : index;
  };
  return duePuzzles(history, day, aim)
    .map((repeat) => ({ repeat, since: roundsSinceSkip(repeat) }))
    .sort((a, b) => b.since - a.since)
    .find(({ since }) => since >= ROUNDS_AFTER_SKIP)?.repeat;
}

/** What Practice plays next: a missed puzzle, or a new one at the player's level. */
export function nextOffer(
  history: readonly NumbersSummary[],
  day: Day,
  aim: Aim,
  recent: readonly NumbersRound[],
): Missed | DealRequest {
  const { idea, large, preset } = aim;
  const repeat = nextRepeat(history, day, aim, recent);
  if (repeat) return repeat;
  if (preset) return { mode: 'custom', custom: { recipe: PRESETS[preset] } };
  const band = practiceBand(replayRatings(history).at(-1) ?? UNRATED);
  return { mode: 'relaxed', band, idea, large: idea ? largeFor(idea) : large };
}
