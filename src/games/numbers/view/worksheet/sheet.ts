import { ok, type Result, refuse } from '../../../../core/result.ts';
import { printable, quoted } from '../../../../core/text.ts';
import type { Deal } from '../../../../solver/dealing/deal.ts';
import { readDeal, readWhole } from '../../../../solver/dealing/read-deal.ts';
import { readRecipe, recipeParams, recipeTextIn } from '../../../../solver/dealing/read-recipe.ts';
import { type FullRecipe, TILE_COUNT } from '../../../../solver/dealing/recipe.ts';
import { t } from './messages/index.ts';

const MOST_PUZZLES = 60;
export const TITLE_LENGTH = 80;
const USUAL = { preset: 'junior', count: 12 };

export type Sheet = { recipe: FullRecipe; title: string; withKey: boolean; deals: Deal[] };

/** With no `deals`, `count` of them are still to be dealt. */
export type SheetRequest = Omit<Sheet, 'deals'> & { count: number; deals?: Deal[] };

export function readCount(text: string): Result<number, string> {
  const count = readWhole(text, MOST_PUZZLES);
  return count ? ok(count) : refuse(t().badCount(quoted(text), MOST_PUZZLES));
}

export function readSheetLink(params: URLSearchParams): Result<SheetRequest, string> {
  const recipe = readRecipe({ preset: USUAL.preset, ...recipeTextIn(params) });
  if (!recipe.ok) return refuse(recipe.reason.message);
  const written = params.get('puzzles')?.split('_');
  const count = readCount(String(written?.length ?? params.get('count') ?? USUAL.count));
  if (!count.ok) return count;
  const deals: Deal[] = [];
  for (const text of written ?? []) {
    const [tiles = '', ...target] = text.split('-');
    const deal = readDeal(tiles.split('.'), target.join('-'), TILE_COUNT);
    if (!deal.ok) return refuse(t().badPuzzle(deals.length + 1, deal.reason));
    deals.push(deal.value);
  }
  const title = printable([...(params.get('title') ?? '')].slice(0, TITLE_LENGTH).join(''));
  return ok({
    recipe: recipe.value,
    title,
    withKey: params.get('key') !== '0',
    count: count.value,
    deals: written && deals,
  });
}

/** It holds the puzzles themselves, so it opens the same sheet in any release. */
export function sheetLink({ recipe, title, withKey, deals }: Sheet): string {
  const params = new URLSearchParams([
    ...recipeParams(recipe),
    ...(title ? [['title', title]] : []),
    ...(withKey ? [] : [['key', '0']]),
    ['puzzles', deals.map(({ tiles, target }) => `${tiles.join('.')}-${target}`).join('_')],
  ]);
  return `#/worksheet?${params}`;
}
