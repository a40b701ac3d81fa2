import type { Step } from '../arithmetic.ts';
import { someCandidate, stepOf } from '../search/backward.ts';
import type { SubsetTable } from '../search/subset-table.ts';
import { type Subset, sizeOf } from '../search/subsets.ts';
import { effortOf } from './effort.ts';
import { joinedId, joinShapes, type Shape, tileShape } from './shape.ts';

/** A shape, and the easiest order in which to play it. */
export type Way = { shape: Shape; effort: number; made?: { step: Step; left: Way; right: Way } };

const NONE: Way[] = [];

/** Lists one way for each shape in which all of a subset's tiles make a goal. */
export function wayFinder(table: SubsetTable): (subset: Subset, goal: number) => Way[] {
  const known = Array.from(
    { length: table.subsets.all + 1 },
    (): Map<number, Way[]> | undefined => undefined,
  );

  function waysTo(subset: Subset, goal: number): Way[] {
    const isTile = sizeOf(subset) === 1;
    if (isTile && table.subsets.tile(subset) !== goal) return NONE;
    known[subset] ??= new Map();
    let ways = known[subset].get(goal);
    if (!ways) {
      ways = isTile ? [{ shape: tileShape(goal), effort: 0 }] : listWays(subset, goal);
      known[subset].set(goal, ways);
    }
    return ways;
  }

  function listWays(subset: Subset, goal: number): Way[] {
    let byShape: Map<number, Way> | undefined;
    someCandidate(table, subset, goal, ({ small, large }, a, op, b) => {
      const ofLarge = waysTo(large, b);
      if (ofLarge.length === 0) return false;
      const ofSmall = waysTo(small, a);
      const step = stepOf(a, op, b, goal);
      byShape ??= new Map();
      joinWays(byShape, a > b ? ofSmall : ofLarge, step, a > b ? ofLarge : ofSmall, effortOf(step));
      return false;
    });
    return byShape ? [...byShape.values()] : NONE;
  }

  return waysTo;
}

/** Adds each way to the step's operands, followed by the step, unless its shape is known in an easier order. */
export function joinWays(
  byShape: Map<number, Way>,
  toLeft: Way[],
  step: Step,
  toRight: Way[],
  stepEffort: number,
): void {
  for (const left of toLeft) {
    for (const right of toRight) {
      const id = joinedId(left.shape, step.op, right.shape);
      const effort = left.effort + right.effort + stepEffort;
      const rival = byShape.get(id);
      if (rival && rival.effort <= effort) continue;
      const shape = rival?.shape ?? joinShapes(left.shape, step, right.shape);
      byShape.set(id, { shape, effort, made: { step, left, right } });
    }
  }
}
