import { noteFeatures } from '../../src/solver/model/features.ts';
import type { Shape } from '../../src/solver/model/shape.ts';

/** The features of a deal's solutions, end to end: those of each solution stop at its place in `ends`. */
export type FeatureTable = { ends: Int32Array; features: Int16Array; amounts: Float32Array };

/** Numbers each feature as it is first met, in `names`. */
export function tabulate(shapes: Shape[], names: Map<string, number>): FeatureTable {
  const features: number[] = [];
  const amounts: number[] = [];
  const ends = shapes.map((shape) => {
    noteFeatures(shape, (group, trait, amount) => {
      if (amount === 0) return;
      const name = `${group}.${trait}`;
      if (!names.has(name)) names.set(name, names.size);
      features.push(names.get(name)!);
      amounts.push(amount);
    });
    return features.length;
  });
  return {
    ends: new Int32Array(ends),
    features: new Int16Array(features),
    amounts: new Float32Array(amounts),
  };
}

export function scoresOf({ ends, features, amounts }: FeatureTable, weights: Float64Array): number[] {
  const scores: number[] = [];
  let at = 0;
  for (const end of ends) {
    let score = 0;
    for (; at < end; at++) score += weights[features[at]!]! * amounts[at]!;
    scores.push(score);
  }
  return scores;
}
