import type { Band } from '../../../solver/dealing/levels.ts';
import { type NumbersSummary, solvedUnaided } from '../rules/record.ts';
import { countedRounds } from './standing.ts';

/** Elo's scale: 400 points are odds of ten to one. A puzzle's rating is its difficulty, stretched. */
const EASIEST_PUZZLE = 600;
const PUZZLE_RANGE = 1800;
const FIRST_RATING = 1400;
/** So that a newcomer's first slip is no cliff. */
const LARGEST_FALL = 250;
/** Practice aims at this share of successes. The rating rests only where the player truly has it, whatever their curve. */
const AIM = 0.78;
const AIM_MARGIN = 400 * Math.log10(AIM / (1 - AIM));
const BAND_HALF_WIDTH = 0.04;

export type Rating = { points: number; rounds: number };
export const UNRATED: Rating = { points: FIRST_RATING, rounds: 0 };

/** Of the rounds that count, Countdown's 30 seconds and the 24 game's four cards measure something else. */
export function ratedRounds(history: readonly NumbersSummary[]): NumbersSummary[] {
  return countedRounds(history).filter(({ mode }) => mode === 'classic' || mode === 'relaxed');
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
  return ratedRounds(history).map((round) => {
    rating = rate(rating, round.puzzle.difficulty, solvedUnaided(round));
    return rating;
  });
}

export function practiceBand({ points }: Rating): Band {
  const aimed = (points - AIM_MARGIN - EASIEST_PUZZLE) / PUZZLE_RANGE;
  const middle = Math.min(1 - BAND_HALF_WIDTH, Math.max(BAND_HALF_WIDTH, aimed));
  return { min: middle - BAND_HALF_WIDTH, max: middle + BAND_HALF_WIDTH };
}
