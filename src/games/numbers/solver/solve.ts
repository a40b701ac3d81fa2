import { canMake, lastSteps } from './backward.ts';
import { forEachValue } from './forward.ts';
import { LIMITS, requireNumbers, requireTarget } from './limits.ts';
import { joinRoutes, type Route, tileRoute } from './route.ts';
import { type Subset, sizeOf } from './subsets.ts';
import type { Options, Solution } from './types.ts';
import { ValueTable } from './value-table.ts';

/** Most misses are this close, and a search for each such value is cheaper than a pass over all values. */
const NEAR_MISS = 2;

/** With more tiles than this there can be millions of routes, so the first last step found will do. */
const LARGEST_COMPARED = 6;

/** The closest answer; among those, one with the fewest steps; among those, a natural one. */
export function solve(numbers: readonly number[], target: number, options: Options = {}): Solution {
  requireNumbers(numbers, LIMITS.count);
  requireTarget(target);
  return solvePool(numbers, target, options);
}

/** `solve` for a round under way, whose pool may hold any positive safe integers. */
export function solvePool(pool: readonly number[], target: number, options: Options = {}): Solution {
  const table = new ValueTable(pool);
  const groups = table.subsets.usable(options);
  let route: Route | undefined;
  for (let distance = 0; distance <= NEAR_MISS && !route; distance++) {
    route = shortestRoute(table, groups, target, distance);
  }
  route ??= shortestRoute(table, groups, target, leastDistance(table, groups.flat(), target))!;
  return { value: route.value, distance: Math.abs(route.value - target), steps: route.steps };
}

function leastDistance(table: ValueTable, subsets: Subset[], target: number): number {
  let least = Infinity;
  for (const subset of subsets) {
    const range = {
      min: Math.max(target - least, 1),
      max: Math.min(target + least, Number.MAX_SAFE_INTEGER),
    };
    forEachValue(table, subset, range, (value) => {
      least = Math.min(least, Math.abs(value - target));
    });
  }
  return least;
}

function shortestRoute(
  table: ValueTable,
  groups: Subset[][],
  target: number,
  distance: number,
): Route | undefined {
  const goals = distance === 0 ? [target] : [target - distance, target + distance];
  for (const group of groups) {
    let best: Route | undefined;
    for (const subset of group) {
      for (const goal of goals) {
        if (canMake(table, subset, goal)) best = easier(best, easiestRoute(table, subset, goal));
      }
    }
    if (best) return best;
  }
  return undefined;
}

/** The subset must be able to make the goal. */
function easiestRoute(table: ValueTable, subset: Subset, goal: number): Route {
  const size = sizeOf(subset);
  if (size === 1) return tileRoute(goal);
  return lastSteps(table, subset, goal, size > LARGEST_COMPARED ? 1 : Infinity)
    .map(({ step, leftTiles, rightTiles }) =>
      joinRoutes(
        easiestRoute(table, leftTiles, step.left),
        step,
        easiestRoute(table, rightTiles, step.right),
      ),
    )
    .reduce(easier);
}

function easier(best: Route | undefined, route: Route): Route {
  return best && best.effort <= route.effort ? best : route;
}
