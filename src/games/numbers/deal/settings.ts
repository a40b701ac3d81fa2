import * as v from 'valibot';
import { count } from '../../../core/round.ts';
import { MAX_LARGE } from '../../../solver/dealing/draw.ts';
import { bandOf, LEVELS } from '../../../solver/dealing/levels.ts';
import { type Settings, setting } from '../../../storage/settings.ts';
import { MODES, type ModeName } from '../rules/modes.ts';
import type { DealRequest } from './deal.ts';

export const levelSetting = setting('numbers.level', v.picklist(['any', ...LEVELS]), 'any');
export const largeSetting = setting('numbers.large', v.pipe(count, v.maxValue(MAX_LARGE)), 1);

/** The deal that the player's settings ask for in a mode. */
export function requestFor(mode: ModeName, settings: Settings): DealRequest {
  if (MODES[mode].tiles === 'television') return { mode, large: settings.get(largeSetting) };
  const level = settings.get(levelSetting);
  return level === 'any' ? { mode } : { mode, band: bandOf(level) };
}
