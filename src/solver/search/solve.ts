import { LIMITS, requireNumbers, requireOps, requireTarget } from '../limits.ts';
import type { Options, Solution } from '../types.ts';
import { isLegal, lastSteps } from './backward.ts';
import { forEachSpan } from './forward.ts';
import { joinRoutes, type Route, tileRoute } from './route.ts';
import type { Span } from './row.ts';
import { type Subset, sizeOf } from './subsets.ts';
import { ValueTable } from './value-table.ts';

/** With more tiles than this there can be millions of routes, so the first last step found will do. */
const LARGEST_COMPARED = 6;

/** A shortest route seldom has more last steps to choose from; one that must use every tile can have hundreds. */
const MOST_COMPARED = 12;

/** The closest answer; among those, one with the fewest steps; among those, a natural one. */
export function solve(numbers: readonly number[], target: number, options: Options = {}): Solution {
  requireNumbers(numbers, LIMITS.count);
  requireTarget(target);
  requireOps(options);
  const solution = solvePool(numbers, target, options);
  if (solution) return solution;
  throw new RangeError(
    `${numbers.join(' ')} cannot all be used with ${options.ops?.join(' ') ?? 'safe integers'} alone.`,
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
  const table = new ValueTable(pool, options);
  const groups = table.subsets.usable(options);
  const routeAt = (distance: number): Route | undefined => shortestRoute(table, groups, target, distance);
  // Most misses are by one, and looking for those two values is cheaper than a pass over all of them.
  const route = routeAt(0) ?? routeAt(1) ?? routeAt(leastDistance(table, groups.flat(), target));
  return route && { value: route.value, distance: Math.abs(route.value - target), steps: route.steps };
}

/** Whether some steps make the target. Quicker than `solve`, since it builds no route. */
export function canReach(numbers: readonly number[], target: number, options: Options): boolean {
  const table = new ValueTable(numbers, options);
  return table.subsets
    .usable(options)
    .some((group) => group.some((subset) => lastSteps(table, subset, target, 1).length > 0));
}

function leastDistance(table: ValueTable, subsets: Subset[], target: number): number {
  let least = Infinity;
  for (const subset of subsets) {
    forEachSpan(table, subset, (span) => {
      least = Math.min(least, distanceTo(target, table.values, span));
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
  const goals = distance === 0 ? [target] : [target - distance, target + distance].filter(isLegal);
  for (const group of groups) {
    let best: Route | undefined;
    for (const subset of group) {
      for (const goal of goals) {
        best = easier(best, easiestRoute(table, subset, goal));
      }
    }
    if (best) return best;
  }
  return undefined;
}

function easiestRoute(table: ValueTable, subset: Subset, goal: number): Route | undefined {
  const size = sizeOf(subset);
  if (size === 1) return table.subsets.tile(subset) === goal ? tileRoute(goal) : undefined;
  const enough = size > LARGEST_COMPARED ? 1 : MOST_COMPARED;
  let best: Route | undefined;
  for (const { step, leftTiles, rightTiles } of lastSteps(table, subset, goal, enough)) {
    const left = easiestRoute(table, leftTiles, step.left)!;
    const right = easiestRoute(table, rightTiles, step.right)!;
    best = easier(best, joinRoutes(left, step, right));
  }
  return best;
}

function easier(best: Route | undefined, rival: Route | undefined): Route | undefined {
  return !best || (rival && rival.effort < best.effort) ? rival : best;
}

function distanceTo(target: number, values: Float64Array, { start, end }: Span): number {
  let least = Infinity;
  for (let index = start; index < end; index++) {
    const distance = Math.abs(values[index]! - target);
    if (distance < least && isLegal(values[index]!)) least = distance;
  }
  return least;
}
