import type { Shape } from './shape.ts';
import { ODDS } from './weights.ts';

/** The probability that a strong contestant finds one of these solutions in a television round's time. */
export function chanceOf(ranked: readonly { shape: Shape; score: number }[]): number {
  if (ranked[0]?.shape.kind === 'tile') return 1;
  const appeal = ranked.reduce((sum, { score }) => sum + Math.exp(score), 0);
  const odds = Math.exp(ODDS.offset) * appeal ** ODDS.slope;
  return odds / (1 + odds);
}

/** The chance of a miss, as it is told. One under a tenth is not worth telling, and none is told as certain. */
export function missedInTen(chance: number): number | undefined {
  const tenths = 10 * (1 - chance);
  return tenths < 1 ? undefined : Math.min(9, Math.round(tenths));
}
