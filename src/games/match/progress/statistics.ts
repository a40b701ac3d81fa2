import { type Trend, trend } from '../../../core/trend.ts';
import type { MatchSummary } from '../rules/record.ts';
import { mostOf } from '../rules/standings.ts';
import { isSoloTelevision } from './solo.ts';

/** The points of matches played alone and as on television, as a share of the most that their deals allowed. */
export function soloShare(history: readonly MatchSummary[]): Trend | undefined {
  return trend(
    history.filter(({ puzzle }) => isSoloTelevision(puzzle)),
    shareOf,
  );
}

function shareOf(matches: readonly MatchSummary[]): number {
  const rounds = matches.flatMap(({ result }) => result.rounds);
  return rounds.reduce((sum, { points }) => sum + (points[0] ?? 0), 0) / Math.max(1, mostOf({ rounds }));
}
