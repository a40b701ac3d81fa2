import { LIMITS, requirePuzzle } from '../limits.ts';
import { stepsOf } from '../tree.ts';
import type { Options, Solution } from '../types.ts';
import { canMake, someCandidate, stepOf } from './backward.ts';
import { LARGEST_FILTERED } from './filter.ts';
import { leastDistance } from './nearest.ts';
import { joinRoutes, type Route, tileRoute } from './route.ts';
import { isLegal } from './row.ts';
import { type SubsetTable, tableFor } from './subset-table.ts';
import { type Subset, sizeOf } from './subsets.ts';

/** With more tiles than this there can be millions of routes, so the first last step found will do. */
const LARGEST_COMPARED = 6;

/** A shortest route seldom has more last steps to choose from; one that must use every tile can have hundreds. */
const MOST_COMPARED = 12;

/** Looking for a near miss is cheaper than a pass over all values, but by less the more tiles there are. */
const nearMissFor = (tileCount: number): number => (tileCount > 6 ? 1 : 3);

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
  const routeAt = (distance: number): Route | undefined => shortestRoute(table, groups, target, distance);
  let route: Route | undefined;
  for (let distance = 0; !route && distance <= nearMissFor(pool.length); distance++)
    route = routeAt(distance);
  route ??= routeAt(leastDistance(table, groups.flat(), target));
  return route && { value: route.value, distance: Math.abs(route.value - target), steps: stepsOf(route) };
}

/** Whether some steps make the target. Quicker than `solve`, since it builds no route. */
export function canReach(numbers: readonly number[], target: number, options: Options): boolean {
  const table = tableFor(numbers, options);
  return table.subsets
    .usable(options)
    .some((group) => group.some((subset) => sizeOf(subset) > 1 && canMake(table, subset, target)));
}

function shortestRoute(
  table: SubsetTable,
  groups: Subset[][],
  target: number,
  distance: number,
): Route | undefined {
  const goals = distance === 0 ? [target] : [target - distance, target + distance].filter(isLegal);
  for (const group of groups) {
    let best: Route | undefined;
    for (const subset of group) {
      for (const goal of goals) {
        if (mayMake(table, subset, goal)) best = easier(best, easiestRoute(table, subset, goal));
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

function easiestRoute(table: SubsetTable, subset: Subset, goal: number): Route | undefined {
  const size = sizeOf(subset);
  if (size === 1) return table.subsets.tile(subset) === goal ? tileRoute(goal) : undefined;
  const enough = size > LARGEST_COMPARED ? 1 : MOST_COMPARED;
  let best: Route | undefined;
  let compared = 0;
  someCandidate(table, subset, goal, ({ small, large }, a, op, b) => {
    const toB = easiestRoute(table, large, b);
    if (!toB) return false;
    const toA = easiestRoute(table, small, a)!;
    const step = stepOf(a, op, b, goal);
    best = easier(best, a > b ? joinRoutes(toA, step, toB) : joinRoutes(toB, step, toA));
    return ++compared >= enough;
  });
  return best;
}

function easier(best: Route | undefined, rival: Route | undefined): Route | undefined {
  return !best || (rival && rival.effort < best.effort) ? rival : best;
}
