import type { Step } from '../../../solver/arithmetic.ts';
import { solvePool } from '../../../solver/search/solve.ts';
import { modeOf } from '../rules/modes.ts';
import { closestValue, type State, tilesOf } from '../rules/rules.ts';

/**
 * A shortest way on from the position after `stepCount` of the standing steps, to the target or as near as
 * the deal allows. Empty if the player is there already; undefined if it is out of reach.
 */
export function wayFrom(state: State, stepCount: number): Step[] | undefined {
  const { puzzle, steps } = state;
  const pool = steps[stepCount]?.poolBefore ?? state.pool;
  const closest = closestValue({ ...state, pool, steps: steps.slice(0, stepCount) });
  if (closest !== undefined && Math.abs(closest - puzzle.target) <= puzzle.bestDistance) return [];
  const best = solvePool(tilesOf(pool), puzzle.target, modeOf(state).recipe);
  return best && best.distance <= puzzle.bestDistance ? best.steps : undefined;
}
