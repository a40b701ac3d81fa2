import { LIMITS, requirePuzzle } from '../limits.ts';
import { stepsOf } from '../tree.ts';
import type { Options, Solution } from '../types.ts';
import { canMake, someCandidate, stepOf } from './backward.ts';
import { LARGEST_FILTERED } from './filter.ts';
import { leastDistance } from './nearest.ts';
import { joinRoutes, type Route, tileRoute } from './route.ts';
import { isLegal } from './row.ts';
import { type SubsetTable, tableFor } from './subset-table.ts';
import { type Groups, type Subset, sizeOf } from './subsets.ts';

/** With more tiles than this there can be millions of routes, so the first last step found will do. */
const LARGEST_COMPARED = 6;

/** A shortest route seldom has more last steps to choose from; one that must use every tile can have hundreds. */
const MOST_COMPARED = 12;

/** By the count of tiles, up to what distance a search is cheaper than a pass over all values. */
const NEAR_MISS = [0, 0, 0, 0, 0, 1, 3, 1, 1];

/** `latest` has each subset's last route, which rival last steps often want again. */
type Search = { table: SubsetTable; latest: (Route | undefined)[] };

/** The closest answer; among those, one with the fewest steps; among those, a natural one. */
export function solve(numbers: readonly number[], target: number, options: Options = {}): Solution {
  requirePuzzle(numbers, target, options, LIMITS.count);
  return solvePool(numbers, target, options) ?? refuseToUseAll(numbers, options);
}

export function refuseToUseAll(numbers: readonly number[], { ops }: Options): never {
  throw new RangeError(
    `${numbers.join(' ')} cannot all be used with ${ops?.join(' ') ?? 'safe integers'} alone.`,
  );
}

/**
 * `solve` for a round under way, whose pool may hold any positive safe integers.
 * Undefined if every tile must be used, and the operations allowed cannot do that.
 */
export function solvePool(
  pool: readonly number[],
  target: number,
  options: Options = {},
): Solution | undefined {
  const table = tableFor(pool, options);
  const groups = table.subsets.usable(options);
  const search: Search = { table, latest: new Array(table.subsets.all + 1) };
  const routeAt = (distance: number): Route | undefined => shortestRoute(search, groups, target, distance);
  let route: Route | undefined;
  for (let distance = 0; !route && distance <= NEAR_MISS[pool.length]!; distance++) route = routeAt(distance);
  route ??= routeAt(leastDistance(table, groups, target));
  return route && { value: route.value, distance: Math.abs(route.value - target), steps: stepsOf(route) };
}

/** Whether some steps make the target. Quicker than `solve`, since it builds no route. */
export function canReach(numbers: readonly number[], target: number, options: Options): boolean {
  const table = tableFor(numbers, options);
  return table.subsets
    .usable(options)
    .some((group) => group.some((subset) => sizeOf(subset) > 1 && canMake(table, subset, target)));
}

function shortestRoute(search: Search, groups: Groups, target: number, distance: number): Route | undefined {
  const goals = distance === 0 ? [target] : [target - distance, target + distance].filter(isLegal);
  for (const group of groups) {
    let best: Route | undefined;
    for (const subset of group) {
      for (const goal of goals) {
        if (mayMake(search.table, subset, goal)) best = easier(best, easiestRoute(search, subset, goal));
      }
    }
    if (best) return best;
  }
  return undefined;
}

/** Asks only the filters that a search of the next size needs anyway. */
function mayMake({ filter }: SubsetTable, subset: Subset, goal: number): boolean {
  return sizeOf(subset) >= LARGEST_FILTERED || filter.passes(filter.keyOf(subset), goal);
}

function easiestRoute(search: Search, subset: Subset, goal: number): Route | undefined {
  const { table, latest } = search;
  if (latest[subset]?.value === goal) return latest[subset];
  const size = sizeOf(subset);
  if (size === 1) return table.subsets.tile(subset) === goal ? tileRoute(goal) : undefined;
  const enough = size > LARGEST_COMPARED ? 1 : MOST_COMPARED;
  let best: Route | undefined;
  let compared = 0;
  someCandidate(table, subset, goal, ({ small, large }, a, op, b) => {
    const toB = easiestRoute(search, large, b);
    if (!toB) return false;
    const toA = easiestRoute(search, small, a)!;
    const step = stepOf(a, op, b, goal);
    best = easier(best, a > b ? joinRoutes(toA, step, toB) : joinRoutes(toB, step, toA));
    return ++compared >= enough;
  });
  if (best) latest[subset] = best;
  return best;
}

function easier(best: Route | undefined, rival: Route | undefined): Route | undefined {
  return !best || (rival && rival.effort < best.effort) ? rival : best;
}
