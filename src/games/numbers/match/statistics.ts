import { type Trend, trend } from '../../../core/trend.ts';
import { LARGE_COUNTS } from '../../../solver/dealing/recipe.ts';
import type { MatchOutcome, MatchSummary } from './rules/record.ts';

type Rounds = MatchOutcome['rounds'];

/** A share is of the most that the deals allowed. */
type SoloStatistics = {
  share: Trend | undefined;
  byLarge: { large: number; rounds: number; share: number }[];
};

/** Of the matches played alone: in any other, the points are not this player's. */
export function soloStatistics(history: readonly MatchSummary[]): SoloStatistics {
  const alone = history.filter(({ puzzle }) => puzzle.players.length === 1);
  const roundsOf = (matches: readonly MatchSummary[]): Rounds =>
    matches.flatMap(({ result }) => result.rounds);
  const sixTiles = roundsOf(alone.filter(({ puzzle }) => puzzle.custom.recipe.tiles === 6));
  return {
    share: trend(alone, (run) => shareOf(roundsOf(run))),
    byLarge: LARGE_COUNTS.flatMap((large) => {
      const rounds = sixTiles.filter((round) => round.large === large);
      return rounds.length > 0 ? { large, rounds: rounds.length, share: shareOf(rounds) } : [];
    }),
  };
}

function shareOf(rounds: Rounds): number {
  const most = rounds.reduce((sum, round) => sum + round.most, 0);
  return rounds.reduce((sum, { points }) => sum + (points[0] ?? 0), 0) / Math.max(1, most);
}
