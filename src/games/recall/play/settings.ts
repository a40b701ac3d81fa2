import * as v from 'valibot';
import { CHOOSABLE_SETS, PEOPLE_SET } from '../../../people/bundled-sets.ts';
import { setting } from '../../../storage/settings.ts';
import { INTERVAL_MS, intervalSchema, MODE_NAMES } from '../rules/record.ts';

/** Likeness has rules and a record of its own, and is played only in the browser. */
export const WEB_MODES = [...MODE_NAMES, 'likeness'] as const;
export const WEB_SETS = [...CHOOSABLE_SETS, PEOPLE_SET];
export type WebMode = (typeof WEB_MODES)[number];

export const modeSetting = setting('recall.mode', v.picklist(WEB_MODES), 'classic');
export const namedSetting = setting('recall.named', v.boolean(), false);
export const setSetting = setting('recall.set', v.string(), 'all');
export const intervalSetting = setting('recall.intervalMs', intervalSchema, INTERVAL_MS.usual);

export const PACES_MS = { calm: INTERVAL_MS.usual, brisk: 1500, quick: 700 };

/** Reads seconds, with a decimal point or comma, as milliseconds. Undefined if out of range. */
export function readInterval(text: string): number | undefined {
  const seconds = text.normalize('NFKC').trim().replace(',', '.');
  const intervalMs = /^\d*\.?\d+$/.test(seconds) ? Math.round(Number(seconds) * 1000) : undefined;
  return v.is(intervalSchema, intervalMs) ? intervalMs : undefined;
}
