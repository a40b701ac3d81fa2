import { freshSeed, hashText, pickOne, seededRandom } from '../../../core/random.ts';
import type { DailyTag } from '../../../core/round.ts';
import type { Puzzle } from '../rules/record.ts';
import { nextRestarts, type State } from '../rules/rules.ts';

/** Frozen: a change here would change every daily. */
export const DAILY_PUZZLE: Puzzle = { set: 'daily', intervalMs: 1500 };

/** The daily's faces follow from its date, the round and how often that round was started over. */
export function drawSequence(faces: readonly string[], state: State, daily?: DailyTag): string[] {
  const round = state.trials.length + 1;
  const seed = daily ? hashText(`recall ${daily.date} ${round} ${nextRestarts(state.phase)}`) : freshSeed();
  const random = seededRandom(seed);
  return Array.from({ length: state.length }, () => pickOne(random, faces));
}
