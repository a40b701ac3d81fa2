import { type Jobs, runHere } from '../../../../core/jobs.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import type { FullRecipe } from '../../../../solver/dealing/recipe.ts';
import { describeShortfall } from '../../../../solver/dealing/shortfall.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { Dealer } from '../../play/dealer.ts';

const { newWorker, setFallback, request, deal } = zihinHeadStart;
setFallback(async (...job) => runHere<Jobs>((await import('../../search/jobs.ts')).numbersJobs)(...job));

/** Deals, hints and reviews. */
export const { search } = zihinHeadStart;
/** For searches long enough to want cancelling. */
export const longSearch = newWorker();
export const dealer = new Dealer(search.run);
dealer.hold(request, deal);

/** The recipe if it has so many deals, or else what to loosen. */
export async function checkRecipe(recipe: FullRecipe, count: number): Promise<Result<FullRecipe, string>> {
  const shortfall = await search.run('findShortfall', recipe, count);
  return shortfall ? refuse(describeShortfall(shortfall, solverWords())) : ok(recipe);
}
