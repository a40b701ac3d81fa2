import { addDays, type Day } from '../../../core/calendar.ts';
import { isFinished } from '../../../core/round.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import type { IdeaName } from '../../../solver/model/idea.ts';
import type { DealRequest } from '../deal/deal.ts';
import { MODES, type ModeName } from '../rules/modes.ts';
import type { NumbersRound } from '../rules/record.ts';
import {
  isFirstAttempt,
  type NumbersSummary,
  type Puzzle,
  solvedUnaided,
  wasLeftIdle,
} from '../rules/record.ts';
import { practiceBand, replayRatings, UNRATED } from './rating.ts';

/** Days until a puzzle returns after its first, second and any later miss. */
const WAITS = [1, 3, 7];

export type Missed = { puzzle: Puzzle; mode: ModeName; misses: number; due: Day };

/** The puzzles still to be solved unaided, soonest due first. The history runs oldest first. */
export function missedPuzzles(history: readonly NumbersSummary[]): Missed[] {
  const missed = new Map<string, Missed>();
  for (const round of history) {
    const { puzzle, date } = round;
    if (puzzle.bestDistance > 0 || wasLeftIdle(round)) continue;
    const key = dealKey(puzzle);
    const earlier = missed.get(key);
    // A retry with the solution fresh in mind proves nothing either way.
    if (earlier ? date < earlier.due : !isFirstAttempt(round)) continue;
    if (solvedUnaided(round)) {
      missed.delete(key);
      continue;
    }
    const misses = (earlier?.misses ?? 0) + 1;
    const due = addDays(date, WAITS[Math.min(misses, WAITS.length) - 1] ?? 0);
    missed.set(key, { puzzle, mode: MODES[round.mode].useAll ? round.mode : 'relaxed', misses, due });
  }
  return [...missed.values()].sort((a, b) => (a.due < b.due ? -1 : Number(a.due > b.due)));
}

/** The missed puzzle to play next, if it is the turn of one: they alternate with new puzzles. */
export function nextRepeat(
  history: readonly NumbersSummary[],
  day: Day,
  idea?: IdeaName,
): Missed | undefined {
  const last = history.at(-1);
  if (last?.origin === 'repeat' && last.date === day) return undefined;
  return missedPuzzles(history).find(({ due, puzzle }) => due <= day && (!idea || puzzle.idea === idea));
}

/** What Practice plays next: a missed puzzle, or a new one at the player's level. */
export function nextOffer(
  history: readonly NumbersSummary[],
  day: Day,
  idea: IdeaName | undefined,
  last: NumbersRound | undefined,
): Missed | DealRequest {
  const repeat = nextRepeat(history, day, idea);
  const skipped = repeat && last && !isFinished(last) && dealKey(last.puzzle) === dealKey(repeat.puzzle);
  if (repeat && !skipped) return repeat;
  return { mode: 'relaxed', band: practiceBand(replayRatings(history).at(-1) ?? UNRATED), idea };
}
