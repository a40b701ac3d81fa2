// How the player does with each count of large numbers, which television calls a selection.
import { LARGE_COUNTS } from '../../../solver/dealing/recipe.ts';
import type { Attempt } from '../../game.ts';
import { largeIn, type NumbersSummary, solvedUnaided } from '../rules/record.ts';
import { fullGameRounds } from './standing.ts';

export type Selection = { large: number; solved: number; tried: number };

export function numbersAttempts(history: readonly NumbersSummary[]): Attempt[] {
  return fullGameRounds(history).map((round) => ({
    large: largeIn(round.puzzle) ?? 0,
    solved: solvedUnaided(round),
  }));
}

/** Those that have been tried. */
export function selectionsOf(attempts: readonly Attempt[]): Selection[] {
  return LARGE_COUNTS.flatMap((large) => {
    const own = attempts.filter((attempt) => attempt.large === large);
    return own.length > 0
      ? { large, tried: own.length, solved: own.filter(({ solved }) => solved).length }
      : [];
  });
}

/** There is none until two have been tried, and one of them missed. */
export function weakestOf(selections: readonly Selection[]): Selection | undefined {
  const missed = selections.filter(({ solved, tried }) => solved < tried);
  return selections.length > 1 ? missed.sort((a, b) => strength(a) - strength(b))[0] : undefined;
}

/** Laplace's rule, so that one miss in one try does not outweigh nine in ten. */
export function strength({ solved, tried }: Pick<Selection, 'solved' | 'tried'>): number {
  return (solved + 1) / (tried + 2);
}

/** Countdown, with its clock. */
export function selectionLink(large: number): string {
  return `#/numbers?mode=countdown&large=${large}`;
}
