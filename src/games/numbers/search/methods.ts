import { bestRoutes } from '../../../solver/model/explain.ts';
import { solve } from '../../../solver/search/solve.ts';
import type { Options, Solution } from '../../../solver/types.ts';
import { type Plan, planOf } from './plan.ts';

export type Method = { way: Solution; idea?: Plan };

const MOST_METHODS = 3;
/** Nobody in the room will have found a route that scores so much less than the most natural. */
const FAR_FETCHED = 9;

/**
 * Up to three ways to the target, or as near as can be, the most natural first. No two aim at the same landmark,
 * and an idea comes twice only if there is no other.
 */
export function findMethods(tiles: readonly number[], target: number, options: Options): Method[] {
  const routes = bestRoutes(tiles, target, options);
  const [natural, ...others] = routes
    .filter(({ score }) => score >= (routes[0]?.score ?? 0) - FAR_FETCHED)
    .map(({ solution }): Method => ({ way: solution, idea: planOf(solution) }));
  const chosen: Method[] = [natural ?? { way: solve(tiles, target, options) }];
  while (chosen.length < MOST_METHODS) {
    const fresh = others.filter(
      ({ idea }) => idea && chosen.every((each) => each.idea?.landmark.how !== idea.landmark.how),
    );
    const next = fresh.find(({ idea }) => chosen.every((each) => each.idea?.name !== idea?.name)) ?? fresh[0];
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}
