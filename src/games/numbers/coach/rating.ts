import type { Band } from '../../../solver/dealing/levels.ts';
import { isFirstAttempt, type NumbersSummary, solvedUnaided, wasLeftIdle } from '../rules/record.ts';

/** Elo's scale: 400 points are odds of ten to one. A puzzle's rating is its difficulty, stretched. */
const EASIEST_PUZZLE = 600;
const PUZZLE_RANGE = 1800;
const FIRST_RATING = 1400;
/** So that a newcomer's first slip is no cliff. */
const LARGEST_FALL = 250;
/** Practice aims at this share of successes. */
const AIM = 0.78;
const AIM_MARGIN = 400 * Math.log10(AIM / (1 - AIM));
const BAND_HALF_WIDTH = 0.04;

export type Rating = { points: number; rounds: number };
export const UNRATED: Rating = { points: FIRST_RATING, rounds: 0 };

/** Whether the player faced a solvable six-tile puzzle and did more than let the clock run out. */
export function wasTried(round: NumbersSummary): boolean {
  const { puzzle } = round;
  return puzzle.bestDistance === 0 && puzzle.tiles.length === 6 && !wasLeftIdle(round);
}

/** Only first attempts say how strong a player is, and Countdown's 30 seconds measure something else. */
export function isRated(round: NumbersSummary): boolean {
  return isFirstAttempt(round) && (round.mode === 'classic' || round.mode === 'relaxed') && wasTried(round);
}

export function rate({ points, rounds }: Rating, difficulty: number, solved: boolean): Rating {
  const expected = 1 / (1 + 10 ** ((EASIEST_PUZZLE + PUZZLE_RANGE * difficulty - points) / 400));
  // Long strides find the level quickly; short ones then hold it.
  const stride = Math.max(40, 4000 / (rounds + 8));
  const next = points + Math.max(-LARGEST_FALL, stride * (Number(solved) - expected));
  return { points: Math.max(EASIEST_PUZZLE, next), rounds: rounds + 1 };
}

/** The rating after each rated round of a history that runs oldest first. */
export function replayRatings(history: readonly NumbersSummary[]): Rating[] {
  let rating = UNRATED;
  return history.filter(isRated).map((round) => {
    rating = rate(rating, round.puzzle.difficulty, solvedUnaided(round));
    return rating;
  });
}

export function practiceBand({ points }: Rating): Band {
  const aimed = (points - AIM_MARGIN - EASIEST_PUZZLE) / PUZZLE_RANGE;
  const middle = Math.min(1 - BAND_HALF_WIDTH, Math.max(BAND_HALF_WIDTH, aimed));
  return { min: middle - BAND_HALF_WIDTH, max: middle + BAND_HALF_WIDTH };
}
