import { minimise } from './minimise.ts';
import { type FeatureTable, scoresOf } from './table.ts';

/** `chosen` is the place of the contestant's method in the table: -1 if it is not listed, undefined if unknown. */
export type Example = { table: FeatureTable; solved: boolean; chosen?: number };

export type Model = { weights: Float64Array; offset: number; slope: number };

/** Pulls weights toward 0, so that a rare feature cannot get a wild one. */
const SHRINKAGE = 2;
/** The slope is fitted as a small change to this, since at 0 the outcomes would say nothing of the weights. */
const SLOPE = { first: 0.7, unit: 0.1 };

/** The logarithm of the solutions' summed appeal. */
export function logAppeal(scores: number[]): number {
  return Math.log(scores.reduce((sum, score) => sum + Math.exp(score), 0));
}

/**
 * The model under which both things that were recorded are likeliest: the method, by a softmax over
 * the deal's solutions, and whether anyone found one, by a logistic curve over their summed appeal.
 */
export function fitModel(examples: Example[], featureCount: number): Model {
  const toModel = ([offset = 0, change = 0, ...weights]: number[]): Model => ({
    weights: new Float64Array(weights),
    offset,
    slope: SLOPE.first + SLOPE.unit * change,
  });
  const fitted = minimise((point) => {
    const model = toModel(point);
    const gradient = { weights: model.weights.map((weight) => SHRINKAGE * weight), offset: 0, slope: 0 };
    let value = model.weights.reduce((sum, weight) => sum + (SHRINKAGE * weight * weight) / 2, 0);
    for (const example of examples) value += addSurprise(example, model, gradient);
    return { value, gradient: [gradient.offset, SLOPE.unit * gradient.slope, ...gradient.weights] };
  }, featureCount + 2);
  return toModel(fitted);
}

/** Returns the negative log-likelihood of an example, and adds its derivatives to the gradient. */
function addSurprise({ table, solved, chosen = -1 }: Example, model: Model, gradient: Model): number {
  const { ends, features, amounts } = table;
  const scores = scoresOf(table, model.weights);
  const total = logAppeal(scores);
  const logOdds = model.offset + model.slope * total;
  const error = 1 / (1 + Math.exp(-logOdds)) - +solved;
  gradient.offset += error;
  gradient.slope += error * total;
  const pull = error * model.slope + +(chosen >= 0);
  const { weights } = gradient;
  let at = 0;
  for (let index = 0; index < ends.length; index++) {
    const excess = pull * Math.exp(scores[index]! - total) - +(index === chosen);
    for (const end = ends[index]!; at < end; at++) weights[features[at]!]! += excess * amounts[at]!;
  }
  return Math.log1p(Math.exp(solved ? -logOdds : logOdds)) + (chosen >= 0 ? total - scores[chosen]! : 0);
}
