import { LIMITS, requirePuzzle } from '../limits.ts';
import { solve, solvePool } from '../search/solve.ts';
import type { Options, Solution } from '../types.ts';
import { findIdea } from './idea.ts';
import { type RankedSolution, rankPool } from './solutions.ts';

/** The way that a strong player would most likely take, to the target or as near as can be, and its idea's code. */
export function explain(
  numbers: readonly number[],
  target: number,
  options: Options = {},
): { idea: string | undefined; solution: Solution } {
  requirePuzzle(numbers, target, options, LIMITS.count);
  const [natural] = numbers.length <= LIMITS.listCount ? bestRoutes(numbers, target, options) : [];
  const solution = natural?.solution ?? solve(numbers, target, options);
  return { idea: findIdea(solution)?.name, solution };
}

/** Every route that comes as near as the pool can, the most natural first. The pool may be from the middle of a round. */
export function bestRoutes(pool: readonly number[], target: number, options: Options): RankedSolution[] {
  const distance = solvePool(pool, target, options)?.distance;
  if (distance === undefined) return [];
  const routes = [...new Set([target - distance, target + distance])]
    .flatMap((value) => (value > 0 ? rankPool(pool, value, options) : []))
    .map((ranked) => ({ ...ranked, solution: { ...ranked.solution, distance } }))
    .sort((a, b) => b.score - a.score);
  // Only a number that was made counts as a player's result, so a tile that happens to be nearest gives way to it.
  const made = routes.filter(({ solution }) => solution.steps.length > 0);
  return distance > 0 && made.length > 0 ? made : routes;
}
