// Which rounds count. The leaderboard, bests, rating, statistics and Practice all ask here.
import { dealKey } from '../../../solver/dealing/deal.ts';
import { couldDeal } from '../rules/modes.ts';
import type { NumbersRound, NumbersSummary } from '../rules/record.ts';

/** `idle` is a round whose clock ran out untouched, which says nothing of the player and counts nowhere. */
export type Standing = 'counts' | 'practice' | 'idle';

/**
 * A round counts if it is a first attempt, at a deal that its mode could have dealt, with the answer unseen.
 * What was known when it was played is in the round; `metBefore` is what the history adds, as after an import.
 */
export function standingOf(
  { mode, puzzle, origin, shownOn, result }: Omit<NumbersRound, 'moves'>,
  metBefore = false,
): Standing {
  const wasTouched = result && (result.steps > 0 || result.hints > 0 || result.undone || result.declared);
  if (result?.ending === 'timeUp' && !wasTouched) return 'idle';
  const isFirst = !metBefore && origin !== 'retry' && origin !== 'repeat';
  const unseen = origin !== 'solver' && shownOn === undefined;
  // Practice deals Relaxed with any count of large numbers.
  const isFair = origin === 'practice' || couldDeal({ mode, puzzle });
  return isFirst && unseen && isFair ? 'counts' : 'practice';
}

/** Each round of a history, which runs oldest first, with its standing. */
export function withStandings(
  history: readonly NumbersSummary[],
): { round: NumbersSummary; standing: Standing }[] {
  const metFrom = new Map<string, number>();
  return history.map((round) => {
    const key = dealKey(round.puzzle);
    const from = metFrom.get(key) ?? Number.POSITIVE_INFINITY;
    const standing = standingOf(round, round.finishedAt >= from);
    // Rounds that end in one instant are in no true order, and a retry must not displace its own first attempt.
    metFrom.set(key, Math.min(from, round.finishedAt + Number(standing === 'practice')));
    return { round, standing };
  });
}

export function countedRounds(
  history: readonly NumbersSummary[],
  standings = withStandings(history),
): NumbersSummary[] {
  return standings.flatMap(({ round, standing }) => (standing === 'counts' ? round : []));
}

/** The rounds that count, and had a solvable deal of six tiles. */
export function fullGameRounds(history: readonly NumbersSummary[]): NumbersSummary[] {
  return countedRounds(history).filter(
    ({ mode, puzzle }) => mode !== '24' && mode !== 'custom' && puzzle.bestDistance === 0,
  );
}
