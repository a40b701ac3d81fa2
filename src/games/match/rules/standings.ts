import type { MatchOutcome } from './record.ts';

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
