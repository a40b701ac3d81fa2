import { minimise } from './minimise.ts';
import { type FeatureTable, scoresOf } from './table.ts';

/** `chosen` is the place of the contestant's method in the table: -1 if it is not listed, undefined if unknown. */
export type Example = { table: FeatureTable; solved: boolean; chosen?: number };

export type Model = { weights: Float64Array; offset: number; slope: number };

/** Pulls weights toward 0, so that a rare feature cannot get a wild one. */
const SHRINKAGE = 2;

/** The logarithm of the solutions' summed appeal. */
export function logAppeal(scores: number[]): number {
  const best = Math.max(...scores);
  return best + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - best), 0));
}

/**
 * The model under which both things that were recorded are likeliest: the method, by a softmax over
 * the deal's solutions, and whether anyone found one, by a logistic curve over their summed appeal.
 * The search starts from the model given, which changes how long it takes but not where it ends.
 */
export function fitModel(examples: Example[], { weights, offset, slope }: Model): Model {
  const losses = [shrinkage, ...examples.map((example) => surprise.bind(null, example))];
  return modelAt(new Float64Array(minimise(losses, [...weights, offset, slope])));
}

/** A point lists the weights, then the offset and the slope. */
function modelAt(point: Float64Array): Model {
  return { weights: point.subarray(0, -2), offset: point.at(-2)!, slope: point.at(-1)! };
}

function shrinkage(point: Float64Array, gradient: Float64Array): number {
  const { weights } = modelAt(point);
  for (const [index, weight] of weights.entries()) gradient[index]! += SHRINKAGE * weight;
  return weights.reduce((sum, weight) => sum + (SHRINKAGE * weight * weight) / 2, 0);
}

/** The negative log-likelihood of an example. */
function surprise(
  { table, solved, chosen = -1 }: Example,
  point: Float64Array,
  gradient: Float64Array,
): number {
  const { ends, features, amounts } = table;
  const { weights, offset, slope } = modelAt(point);
  const scores = scoresOf(table, weights);
  const total = logAppeal(scores);
  const logOdds = offset + slope * total;
  const error = 1 / (1 + Math.exp(-logOdds)) - +solved;
  gradient[weights.length]! += error;
  gradient[weights.length + 1]! += error * total;
  const pull = error * slope + +(chosen >= 0);
  let at = 0;
  for (let index = 0; index < ends.length; index++) {
    const excess = pull * Math.exp(scores[index]! - total) - +(index === chosen);
    for (const end = ends[index]!; at < end; at++) gradient[features[at]!]! += excess * amounts[at]!;
  }
  return Math.log1p(Math.exp(solved ? -logOdds : logOdds)) + (chosen >= 0 ? total - scores[chosen]! : 0);
}
