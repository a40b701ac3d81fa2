import * as v from 'valibot';
import { count } from '../../../core/round.ts';
import { bandOf, LEVELS } from '../../../solver/dealing/levels.ts';
import { MAX_LARGE } from '../../../solver/dealing/recipe.ts';
import { type Settings, setting } from '../../../storage/settings.ts';
import { type Custom, MODES, type ModeName } from '../rules/modes.ts';
import { customSchema } from '../rules/record.ts';
import type { DealRequest } from '../search/deal.ts';

/** The game that Home, Practice and the daily give this player. */
export const STAGES = ['starter', 'junior', 'full'] as const;
export type Stage = (typeof STAGES)[number];

export const stageSetting = setting('numbers.stage', v.picklist(STAGES), 'full');
export const levelSetting = setting('numbers.level', v.picklist(['any', ...LEVELS]), 'any');
export const largeSetting = setting('numbers.large', v.pipe(count, v.maxValue(MAX_LARGE)), 1);
export const customSetting = setting('numbers.custom', customSchema, { recipe: MODES.custom.recipe });

/** The deal that the player's settings ask for in a mode. A link's recipe, or the last round's, goes before them. */
export function requestFor(mode: ModeName, settings: Settings, custom?: Custom): DealRequest {
  if (mode === 'custom') return { mode, custom: custom ?? settings.get(customSetting) };
  if (mode === 'countdown') return { mode, large: settings.get(largeSetting) };
  const level = settings.get(levelSetting);
  return level === 'any' ? { mode } : { mode, band: bandOf(level) };
}
