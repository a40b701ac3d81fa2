import { type Trend, trend } from '../../../core/trend.ts';
import { isTelevision, LARGE_COUNTS } from '../../../solver/dealing/recipe.ts';
import { MODES } from '../../numbers/rules/modes.ts';
import type { MatchOutcome, MatchSummary } from '../rules/record.ts';

type Rounds = MatchOutcome['rounds'];

/** A share is of the most that the deals allowed. */
type SoloStatistics = {
  share: Trend | undefined;
  byLarge: { large: number; rounds: number; share: number }[];
};

/** Of the matches played alone and as on television. In a group the points are others' too, and other terms are another task. */
export function soloStatistics(history: readonly MatchSummary[]): SoloStatistics {
  const alone = history.filter(
    ({
      puzzle: {
        players,
        custom: { recipe, seconds },
      },
    }) =>
      players.length === 1 && isTelevision(recipe) && !recipe.level && seconds === MODES.countdown.seconds,
  );
  const roundsOf = (matches: readonly MatchSummary[]): Rounds =>
    matches.flatMap(({ result }) => result.rounds);
  return {
    share: trend(alone, (run) => shareOf(roundsOf(run))),
    byLarge: LARGE_COUNTS.flatMap((large) => {
      const rounds = roundsOf(alone).filter((round) => round.large === large);
      return rounds.length > 0 ? { large, rounds: rounds.length, share: shareOf(rounds) } : [];
    }),
  };
}

function shareOf(rounds: Rounds): number {
  const most = rounds.reduce((sum, round) => sum + round.most, 0);
  return rounds.reduce((sum, { points }) => sum + (points[0] ?? 0), 0) / Math.max(1, most);
}
