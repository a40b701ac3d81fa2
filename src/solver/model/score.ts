import type { Distinct } from './distinct.ts';
import { noteFeatures } from './features.ts';
import { WEIGHTS } from './weights.ts';

/** A target that is already on the board needs no finding, so it outscores any working. */
const TILE_SCORE = 20;

/** No round has a smaller target, and there the weights alone would put 4 + 3 + 5 before 4 × 3. The cost is not fitted. */
const LEAST_RECORDED_TARGET = 100;
const EXTRA_STEP_COST = 1;

/** Scores solutions by how readily people find them, and puts the best first. */
export function rank(found: Distinct[]): (Distinct & { score: number })[] {
  return found
    .map((each) => ({ steps: each.steps, shape: each.shape, score: scoreOf(each) }))
    .sort((a, b) => b.score - a.score);
}

function scoreOf({ steps, shape }: Distinct): number {
  if (shape.kind === 'tile') return TILE_SCORE;
  let score = shape.value < LEAST_RECORDED_TARGET ? -EXTRA_STEP_COST * (steps.length - 1) : 0;
  noteFeatures(shape, (group, trait, amount) => {
    if (amount !== 0) score += (WEIGHTS[group][trait] ?? 0) * amount;
  });
  return score;
}
