import { type Trend, trend } from '../../../core/trend.ts';
import type { RecallRound, RecallSummary } from '../rules/record.ts';

/** Games are compared only with those of the same mode, set, interval and way of showing people. */
export function variantKey({ mode, puzzle }: Pick<RecallRound, 'mode' | 'puzzle'>): string {
  return [mode, puzzle.intervalMs, puzzle.people?.named, puzzle.people?.faceOnly, puzzle.set].join(' ');
}

export function bestByVariant(history: readonly RecallSummary[]): Map<string, RecallSummary> {
  const best = new Map<string, RecallSummary>();
  const merit = ({ result }: RecallSummary): number => result.span?.estimate ?? result.longest;
  for (const round of history) {
    if (round.mode === 'span' && !round.result.span) continue;
    const held = best.get(variantKey(round));
    if (!held || merit(round) > merit(held)) best.set(variantKey(round), round);
  }
  return best;
}

/** The mean of each game's longest correct sequence. Games that were quit did not find their limit. */
export function recallLength(history: readonly RecallSummary[]): Trend | undefined {
  const whole = history.filter(({ result }) => result.ending !== 'quit');
  return trend(whole, (run) => run.reduce((sum, { result }) => sum + result.longest, 0) / run.length);
}
