import type { Step } from '../../../solver/arithmetic.ts';
import { bestRoutes } from '../../../solver/model/explain.ts';
import type { RankedSolution } from '../../../solver/model/solutions.ts';
import type { Solution } from '../../../solver/types.ts';
import { modeOf } from '../rules/modes.ts';
import { closestValue, type State, tilesOf } from '../rules/rules.ts';

/** A position from which the best answer is in reach. */
export type Outlook = {
  /** Every route on, the most natural first. */
  routes: RankedSolution[];
  /** The one to follow. It has no steps if the player is there already. */
  way: Solution;
  /** Whether the step that led here was part of the way before it. */
  followed: boolean;
};

/** For each position of the standing steps, the deal included; undefined where the best answer is out of reach. */
export function outlooksOf(state: State): (Outlook | undefined)[] {
  const outlooks = [outlookAt(state, 0)];
  for (const [index, step] of state.steps.entries()) {
    const before = outlooks[index];
    const now = before && outlookAt(state, index + 1);
    const rest = before && without(before.way.steps, step);
    // A coach who changed plans at every step would teach nothing, so a way that is being followed stays.
    const keeps = before && rest && now && isWorthKeeping(rest, now.way.steps);
    outlooks.push(
      now && { ...now, way: keeps ? { ...before.way, steps: rest } : now.way, followed: rest !== undefined },
    );
  }
  return outlooks;
}

/** Unless the end is a step away by now, or much nearer by another way. */
function isWorthKeeping(rest: Step[], other: Step[]): boolean {
  return rest.length <= other.length + Number(other.length > 1);
}

function outlookAt(state: State, stepCount: number): Outlook | undefined {
  const { puzzle, steps } = state;
  const pool = steps[stepCount]?.poolBefore ?? state.pool;
  const value = closestValue({ ...state, pool, steps: steps.slice(0, stepCount) });
  const distance = Math.abs((value ?? Number.POSITIVE_INFINITY) - puzzle.target);
  if (value && distance <= puzzle.bestDistance)
    return { routes: [], way: { value, distance, steps: [] }, followed: false };
  const routes = bestRoutes(tilesOf(pool), puzzle.target, modeOf(state).recipe);
  const way = routes[0]?.solution;
  return way && way.distance <= puzzle.bestDistance ? { routes, way, followed: false } : undefined;
}

/** The way's other steps, if this is one of those that need no earlier one. */
function without(way: Step[], { left, op, right, result }: Step): Step[] | undefined {
  const index = way.findIndex(
    (step, at) =>
      step.op === op &&
      step.result === result &&
      [left, right].includes(step.left) &&
      !way.slice(0, at).some((earlier) => [left, right].includes(earlier.result)),
  );
  return index < 0 ? undefined : way.filter((_, at) => at !== index);
}
