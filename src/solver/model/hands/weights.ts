// Written by scripts/fit-hands.ts, from the solve rates of the players of 4nums.com,
// as gathered in src/tot/data/24/24.csv of github.com/princeton-nlp/tree-of-thought-llm, at commit 733b009.
import type { HandModel } from './appeal.ts';

export const HAND_MODEL: HandModel = {
  weights: {
    subtract: 0.02,
    multiply: 0.11,
    divide: -0.01,
    idle: -0.63,
    withOne: 0.59,
    equalOperands: 0.39,
    twoTiles: 0.59,
    subtractFromTile: 0.4,
    carry: -0.08,
    sumSize: -0.18,
    factorSize: -0.22,
    distractions: -0.76,
  },
  scale: { middle: -1.63, steepness: 1.37 },
};
