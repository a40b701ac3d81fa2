import * as v from 'valibot';
import { count } from '../../../core/round.ts';
import { bandOf, LEVELS } from '../../../solver/dealing/levels.ts';
import { MAX_LARGE, PRESETS } from '../../../solver/dealing/recipe.ts';
import { type Settings, setting } from '../../../storage/settings.ts';
import { type Custom, MODES, type ModeName, YOUNG_PRESETS, type YoungPreset } from '../rules/modes.ts';
import { customSchema } from '../rules/record.ts';
import type { DealRequest, Ease } from '../search/deal.ts';

/** The game that Home, Practice and the daily give this player. */
export const STAGES = [...YOUNG_PRESETS, 'full'] as const;

export const stageSetting = setting('numbers.stage', v.picklist(STAGES), 'full');
/** Undefined until the player has chosen. */
export const levelSetting = setting('numbers.level', v.optional(v.picklist(['any', ...LEVELS])), undefined);
export const largeSetting = setting('numbers.large', v.pipe(count, v.maxValue(MAX_LARGE)), 1);
export const customSetting = setting('numbers.custom', customSchema, { recipe: MODES.custom.recipe });

/** The recipe of a player who is not yet at the full game. */
export function youngPreset(settings: Settings): YoungPreset | undefined {
  return YOUNG_PRESETS.find((name) => name === settings.get(stageSetting));
}

/** What a player is dealt until they choose another game. */
export function usualGame(settings: Settings): { mode: ModeName; custom?: Custom } {
  const preset = youngPreset(settings);
  return preset ? { mode: 'custom', custom: { recipe: PRESETS[preset] } } : { mode: 'classic' };
}

/**
 * The deal that the player's settings ask for in a mode. A link's recipe, or the last round's, goes before them.
 * `atFirst` is for a newcomer who has chosen no level.
 */
export function requestFor(mode: ModeName, settings: Settings, custom?: Custom, atFirst?: Ease): DealRequest {
  if (mode === 'custom') return { mode, custom: custom ?? settings.get(customSetting) };
  if (mode === 'countdown') return { mode, large: settings.get(largeSetting) };
  const level = settings.get(levelSetting);
  if (!level) return mode === '24' ? { mode } : { mode, ...atFirst };
  return level === 'any' ? { mode } : { mode, band: bandOf(level) };
}
