import { localDay } from '../../../core/calendar.ts';
import type { NumbersRound, NumbersSummary } from '../rules/record.ts';

/**
 * The round that a daily puzzle's stars come from, among its rounds, oldest first: the first, or a further try at
 * it on the same day with the answer unseen. Of equals it is the latest, which is where the player left off.
 */
export function bestTry(rounds: readonly NumbersSummary[]): NumbersSummary | undefined {
  const first = rounds.find(({ continues }) => continues === undefined);
  if (!first) return undefined;
  const counts = ({ continues, shownOn, finishedAt }: NumbersSummary): boolean =>
    continues === first.id && shownOn === undefined && localDay(finishedAt) === localDay(first.finishedAt);
  return rounds
    .filter(counts)
    .reduce((best, round) => (round.result.score >= best.result.score ? round : best), first);
}

/** A further try at a daily puzzle, with its answer unseen. */
export function isForStars({ daily, continues, shownOn }: Omit<NumbersRound, 'moves'>): boolean {
  return daily !== undefined && continues !== undefined && shownOn === undefined;
}
