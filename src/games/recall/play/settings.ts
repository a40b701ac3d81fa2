import * as v from 'valibot';
import { setting } from '../../../core/settings.ts';
import {
  INTERVAL_MS,
  intervalSchema,
  MODE_NAMES,
  type RecallRound,
  type RecallSummary,
} from '../rules/record.ts';

export const modeSetting = setting('recall.mode', v.picklist(MODE_NAMES), 'classic');
export const setSetting = setting('recall.set', v.string(), 'all');
export const intervalSetting = setting('recall.intervalMs', intervalSchema, INTERVAL_MS.usual);

/** Reads seconds, with a decimal point or comma, as milliseconds. Undefined if out of range. */
export function readInterval(text: string): number | undefined {
  const seconds = text.normalize('NFKC').trim().replace(',', '.');
  const intervalMs = /^\d*\.?\d+$/.test(seconds) ? Math.round(Number(seconds) * 1000) : undefined;
  return v.is(intervalSchema, intervalMs) ? intervalMs : undefined;
}

/** Games are compared only with those of the same mode, set and interval. */
export function variantKey({ mode, puzzle }: Pick<RecallRound, 'mode' | 'puzzle'>): string {
  return `${mode} ${puzzle.intervalMs} ${puzzle.set}`;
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
