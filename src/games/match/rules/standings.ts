import type { Match, MatchOutcome } from './record.ts';

/** `rank` counts from 1, and is shared in a tie. */
export type Standing = { player: number; name: string; total: number; rank: number };

/** Best first; in a tie, in the order of the list of players. */
export function standingsOf(players: readonly string[], { rounds }: MatchOutcome): Standing[] {
  const totals = players.map((_, player) =>
    rounds.reduce((total, { points }) => total + (points[player] ?? 0), 0),
  );
  return players
    .map((name, player) => {
      const total = totals[player] ?? 0;
      return { player, name, total, rank: 1 + totals.filter((other) => other > total).length };
    })
    .sort((a, b) => a.rank - b.rank);
}

/** The most that the deals allowed one player. */
export function mostOf({ rounds }: MatchOutcome): number {
  return rounds.reduce((total, { most }) => total + most, 0);
}

const LEADING_RANKS = 3;
const MOST_LEADERS = 10;

/**
 * Those of the first ranks who can be named without showing who is last: the better half at most, and never a part of a tie.
 * There are none if too many share the lead.
 */
export function leadersOf(standings: readonly Standing[]): Standing[] {
  const firstUnnamed = standings[Math.min(MOST_LEADERS, Math.floor(standings.length / 2))];
  return standings.filter(({ rank }) => rank <= LEADING_RANKS && rank < (firstUnnamed?.rank ?? 0));
}

export function classTotalOf(standings: readonly Standing[]): number {
  return standings.reduce((sum, { total }) => sum + total, 0);
}

/** Where everyone scores, a group plays for its total and not against one another. */
export function playsAsClass({ players, everyoneScores }: Match['puzzle']): boolean {
  return everyoneScores && players.length > 1;
}
