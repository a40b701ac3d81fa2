import { lastSteps } from './backward.ts';
import { LIMITS, requireNumbers, requireTarget } from './limits.ts';
import { joinRoutes, type Route, tileRoute } from './route.ts';
import { essenceOf, joinShapes, type Shape, tileShape } from './shape.ts';
import { type Subset, sizeOf } from './subsets.ts';
import type { Options, Solution } from './types.ts';
import { ValueTable } from './value-table.ts';

/** A shape, and the most natural order in which to play it. */
type Way = { shape: Shape; route: Route };

/** The exact solutions that differ by more than order, grouping or useless steps, most natural first. */
export function solutions(numbers: readonly number[], target: number, options: Options = {}): Solution[] {
  requireNumbers(numbers, LIMITS.listCount);
  requireTarget(target);
  const table = new ValueTable(numbers);
  const waysTo = wayFinder(table);
  const distinct = new Map<string, Route>();
  for (const group of table.subsets.usable(options)) {
    const ways = group.flatMap((subset) => waysTo(subset, target));
    // Fewer tiles come first, so a solution is met in its plainest form before any padded one.
    for (const { shape, route } of ways.sort((a, b) => a.route.effort - b.route.effort)) {
      const { key } = essenceOf(shape);
      if (!distinct.has(key)) distinct.set(key, route);
    }
  }
  return (
    [...distinct.values()]
      .sort((a, b) => a.effort - b.effort)
      // Routes share their steps; callers get their own.
      .map(({ steps }) => ({ value: target, distance: 0, steps: steps.map((step) => ({ ...step })) }))
  );
}

/** Lists one way for each shape in which all of a subset's tiles make a goal. */
function wayFinder(table: ValueTable): (subset: Subset, goal: number) => Way[] {
  const known = new Map<string, Way[]>();

  function waysTo(subset: Subset, goal: number): Way[] {
    if (sizeOf(subset) === 1) {
      return table.subsets.tile(subset) === goal ? [{ shape: tileShape(goal), route: tileRoute(goal) }] : [];
    }
    const key = `${subset} ${goal}`;
    const ways = known.get(key) ?? listWays(subset, goal);
    known.set(key, ways);
    return ways;
  }

  function listWays(subset: Subset, goal: number): Way[] {
    const byShape = new Map<string, Way>();
    for (const { step, leftTiles, rightTiles } of lastSteps(table, subset, goal)) {
      const rights = waysTo(rightTiles, step.right);
      for (const left of waysTo(leftTiles, step.left)) {
        for (const right of rights) {
          const shape = joinShapes(left.shape, step, right.shape);
          const route = joinRoutes(left.route, step, right.route);
          const rival = byShape.get(shape.key);
          if (!rival || route.effort < rival.route.effort) byShape.set(shape.key, { shape, route });
        }
      }
    }
    return [...byShape.values()];
  }

  return waysTo;
}
