import { seededRandom } from '../../../core/random.ts';
import { ok, type Result } from '../../../core/result.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { dealMany, type Shortfall } from '../../../solver/dealing/deals.ts';
import type { FullRecipe } from '../../../solver/dealing/recipe.ts';
import { difficulty } from '../../../solver/model/difficulty.ts';
import { solvePool } from '../../../solver/search/solve.ts';
import type { Solution } from '../../../solver/types.ts';

/** Distinct deals, the easiest first. */
export function dealSheet(recipe: FullRecipe, count: number, seed: number): Result<Deal[], Shortfall> {
  const deals = dealMany(recipe, count, seededRandom(seed));
  if (!deals.ok) return deals;
  const rated = deals.value.map((deal) => ({ deal, rating: difficulty(deal.tiles, deal.target, recipe) }));
  return ok(rated.sort((a, b) => a.rating - b.rating).map(({ deal }) => deal));
}

/** A shortest solution of each, or else its nearest answer. */
export function answerKey(deals: readonly Deal[], recipe: FullRecipe): (Solution | undefined)[] {
  return deals.map(({ tiles, target }) => solvePool(tiles, target, recipe));
}
