import { ok, type Result, refuse } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { describeDealProblem } from '../../../solver/dealing/describe.ts';
import { readDeal, splitList } from '../../../solver/dealing/read-deal.ts';
import { t } from '../messages/index.ts';
import { MODE_NAMES, MODES, type ModeName } from '../rules/modes.ts';
import { TILE_COUNT } from '../rules/record.ts';

/** What an address of the game asks for. With neither `deal` nor `fresh`, the last round goes on. */
export type Link = { deal?: Deal; mode?: ModeName; origin: 'link' | 'solver'; fresh?: boolean };

/** A typed deal that can be played in the mode, or the reason, in words, that it cannot. */
export function readPlayable(tiles: string, target: string, mode: ModeName): Result<Deal, string> {
  const deal = readDeal(splitList(tiles), target, TILE_COUNT);
  if (!deal.ok) return refuse(describeDealProblem(deal.reason));
  const answered = !MODES[mode].useAll && deal.value.tiles.includes(deal.value.target);
  return answered ? refuse(t().targetIsTile(deal.value.target)) : deal;
}

export function readLink(params: URLSearchParams): Result<Link, string> {
  const modeText = params.get('mode');
  const mode = MODE_NAMES.find((name) => name === modeText);
  if (modeText !== null && !mode) return refuse(t().badMode(quoted(modeText), MODE_NAMES.join(', ')));
  const origin = params.get('from') === 'solver' ? 'solver' : 'link';
  if (!params.has('tiles') && !params.has('target')) return ok({ mode, origin, fresh: params.has('new') });
  const deal = readPlayable(params.get('tiles') ?? '', params.get('target') ?? '', mode ?? 'classic');
  return deal.ok ? ok({ deal: deal.value, mode, origin }) : deal;
}

export function dealLink({ tiles, target }: Deal, mode: ModeName): string {
  return `#/numbers?tiles=${tiles}&target=${target}${mode === 'classic' ? '' : `&mode=${mode}`}`;
}
