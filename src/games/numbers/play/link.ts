import { ok, type Result, refuse } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { common } from '../../../i18n/messages/index.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { readDeal, splitList } from '../../../solver/dealing/read-deal.ts';
import { readRecipe, recipeParams, recipeTextIn } from '../../../solver/dealing/read-recipe.ts';
import { LARGE_COUNTS, PRESETS, TILE_COUNT } from '../../../solver/dealing/recipe.ts';
import { t } from '../messages/index.ts';
import { CLOCK_SECONDS, type Custom, MODE_NAMES, type ModeName, modeOf } from '../rules/modes.ts';
import type { Request } from './request.ts';

/** A typed deal that can be played in the mode, or the reason, in words, that it cannot. */
export function readPlayable(
  tiles: string,
  target: string,
  mode: ModeName,
  custom?: Custom,
): Result<Deal, string> {
  const deal = readDeal(splitList(tiles), target, TILE_COUNT);
  if (!deal.ok) return deal;
  const { useAll } = modeOf({ mode, puzzle: { custom } }).recipe;
  const answered = !useAll && deal.value.tiles.includes(deal.value.target);
  return answered ? refuse(t().targetIsTile(deal.value.target)) : deal;
}

export function readLink(params: URLSearchParams): Result<Request, string> {
  const chosen = params.has('preset') ? readCustom(params) : readMode(params.get('mode'));
  if (!chosen.ok) return chosen;
  const { mode, custom } = chosen.value;
  const origin = params.get('from') === 'solver' ? 'solver' : 'link';
  const fresh = params.has('new');
  if (!params.has('tiles') && !params.has('target')) {
    const large = mode === 'countdown' ? params.get('large') : null;
    return large === null ? ok({ mode, custom, fresh, asUsual: fresh }) : readSelection(large);
  }
  const terms = {
    mode: mode ?? 'classic',
    custom: mode === 'custom' ? (custom ?? { recipe: PRESETS.classic }) : custom,
  };
  const deal = readPlayable(params.get('tiles') ?? '', params.get('target') ?? '', terms.mode, terms.custom);
  return deal.ok ? ok({ deal: deal.value, ...terms, origin }) : deal;
}

function readSelection(text: string): Result<Request, string> {
  const large = LARGE_COUNTS.find((count) => String(count) === text);
  return large === undefined
    ? refuse(common().notOneOf('large', quoted(text), LARGE_COUNTS.join(', ')))
    : ok({ mode: 'countdown', large, fresh: true });
}

function readMode(text: string | null): Result<Pick<Request, 'mode' | 'custom'>, string> {
  const mode = MODE_NAMES.find((name) => name === text);
  return text !== null && !mode ? refuse(t().badMode(quoted(text), MODE_NAMES.join(', '))) : ok({ mode });
}

/** A preset that is a mode too means that mode, unless more is asked of it. */
function readCustom(params: URLSearchParams): Result<Pick<Request, 'mode' | 'custom'>, string> {
  const [text, clock] = [recipeTextIn(params), params.get('clock')];
  const recipe = readRecipe(text);
  if (!recipe.ok) return refuse(recipe.reason.message);
  const seconds = CLOCK_SECONDS.find((each) => String(each) === clock);
  if (clock !== null && !seconds) return refuse(t().badClock(quoted(clock), CLOCK_SECONDS.join(', ')));
  const isBare = Object.keys(text).length === 1 && !seconds && params.get('mode') !== 'custom';
  const mode = MODE_NAMES.find((name) => isBare && name === recipe.value.preset);
  return ok(
    mode ? { mode } : { mode: 'custom', custom: { recipe: recipe.value, ...(seconds && { seconds }) } },
  );
}

export function dealLink({ tiles, target, custom }: Deal & { custom?: Custom }, mode: ModeName): string {
  const params = new URLSearchParams([
    ...(mode === 'classic' ? [] : [['mode', mode]]),
    ...(custom ? recipeParams(custom.recipe) : []),
    ...(custom?.seconds ? [['clock', String(custom.seconds)]] : []),
  ]);
  return `#/numbers?tiles=${tiles}&target=${target}&${params}`.replace(/&$/, '');
}
