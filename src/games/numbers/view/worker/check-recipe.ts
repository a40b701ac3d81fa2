import { ok, type Result, refuse } from '../../../../core/result.ts';
import type { FullRecipe } from '../../../../solver/dealing/recipe.ts';
import { describeShortfall } from '../../../../solver/dealing/shortfall.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { search } from './search.ts';

/** The recipe if it has so many deals, or else what to loosen. */
export async function checkRecipe(recipe: FullRecipe, count: number): Promise<Result<FullRecipe, string>> {
  const shortfall = await search.run('findShortfall', recipe, count);
  return shortfall ? refuse(describeShortfall(shortfall, solverWords())) : ok(recipe);
}
