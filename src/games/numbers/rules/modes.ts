import type { Solved } from '../../../solver/dealing/draw.ts';
import { isCards, isClassic, isTelevision } from '../../../solver/dealing/draw.ts';

export const MODE_NAMES = ['classic', 'countdown', 'relaxed', '24'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** A mode is data for the one set of rules. */
export type Mode = {
  tiles: 'classic' | 'television' | 'cards';
  seconds?: number;
  /** Every tile must be used. */
  useAll: boolean;
  hints: boolean;
  scoring: 'points' | 'television' | 'stars' | 'solved';
};

export const MODES: Record<ModeName, Mode> = {
  classic: { tiles: 'classic', seconds: 120, useAll: false, hints: true, scoring: 'points' },
  countdown: { tiles: 'television', seconds: 30, useAll: false, hints: false, scoring: 'television' },
  relaxed: { tiles: 'classic', useAll: false, hints: true, scoring: 'stars' },
  '24': { tiles: 'cards', useAll: true, hints: true, scoring: 'solved' },
};

const DEALABLE = { classic: isClassic, television: isTelevision, cards: isCards };

export function couldDeal(mode: ModeName, deal: Solved): boolean {
  return DEALABLE[MODES[mode].tiles](deal);
}

export function timeLimitMs(mode: ModeName): number {
  return (MODES[mode].seconds ?? Number.POSITIVE_INFINITY) * 1000;
}

const HURRY_SECONDS = 10;

/** The time left as the player sees it: in whole seconds, and as a share of the limit. */
export type Clock = { seconds: number; share: number; hurry: boolean };

export function clockOf(mode: ModeName, elapsedMs: number): Clock | undefined {
  const limit = MODES[mode].seconds;
  if (limit === undefined) return undefined;
  const seconds = Math.max(0, limit - Math.floor(elapsedMs / 1000));
  return { seconds, share: seconds / limit, hurry: seconds <= HURRY_SECONDS };
}
