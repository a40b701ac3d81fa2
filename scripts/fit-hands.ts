/**
 * Fits the model of hands to human solve rates for the 24 game, writes src/solver/model/hands/weights.ts,
 * and prints a cross-validated figure. The table needs the columns "Puzzles" (1 1 4 6) and "Solved rate" (99.2%).
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import Papa from 'papaparse';
import { pickSome, seededRandom } from '../src/core/random.ts';
import type { HandModel } from '../src/solver/model/hands/appeal.ts';
import { handDifficulty } from '../src/solver/model/hands/difficulty.ts';
import { HAND_MODEL } from '../src/solver/model/hands/weights.ts';
import { percentiles, spearman } from './fit-model/statistics.ts';

const DATA = 'src/tot/data/24/24.csv of github.com/princeton-nlp/tree-of-thought-llm, at commit 733b009';
const OUTPUT = new URL('../src/solver/model/hands/weights.ts', import.meta.url);
const NAMES = Object.keys(HAND_MODEL.weights);
const FOLDS = 10;
const TARGET = 24;
/** The weights stop changing in about half as many iterations. */
const FIT = { damping: 0.02, gradientDifference: 1e-6, maxIterations: 50 };

/** `hardness` is the hand's rank by the share of players who fail it, from 0 to 1. */
type Hand = { numbers: number[]; hardness: number };

/** The hands of every second row. The others are left unread, to test the model on. */
function readHands(path: string): Hand[] {
  const { data: rows } = Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const data = rows.filter((_, index) => index % 2 === 0);
  const rates = data.map((row) => Number.parseFloat(row['Solved rate'] ?? ''));
  if (data.length < FOLDS || rates.some(Number.isNaN))
    throw new Error(`${path} is not a table of solve rates.`);
  return percentiles(rates).map((place, index) => ({
    numbers: (data[index]?.Puzzles ?? '').split(' ').map(Number),
    hardness: 1 - place,
  }));
}

function toModel([middle = 0, steepness = 1, ...values]: number[]): HandModel {
  const weights = Object.fromEntries(
    NAMES.map((name, index) => [name, values[index]]),
  ) as HandModel['weights'];
  return { weights, scale: { middle, steepness } };
}

function predict(model: HandModel, { numbers }: Hand): number {
  return handDifficulty(numbers, TARGET, { useAll: true }, model) ?? 1;
}

/** Starts from nothing, so that no fold learns from the weights in use, which have seen every hand. */
function fitModel(hands: Hand[]): HandModel {
  const { parameterValues } = levenbergMarquardt(
    { x: hands.map((_, index) => index), y: hands.map(({ hardness }) => hardness) },
    (parameters) => {
      const model = toModel(parameters);
      return (index) => predict(model, hands[index] as Hand);
    },
    { initialValues: [1, 0.5, ...NAMES.map(() => 0)], ...FIT },
  );
  return toModel(parameterValues);
}

/** Predicts each hand with a model that never saw it. */
function crossValidate(hands: Hand[]): number {
  const shuffled = pickSome(seededRandom(TARGET), hands, hands.length);
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    const model = fitModel(shuffled.filter((_, index) => index % FOLDS !== fold));
    return shuffled.filter((_, index) => index % FOLDS === fold).map((hand) => ({ hand, model }));
  }).flat();
  return spearman(
    heldOut.map(({ hand, model }) => predict(model, hand)),
    heldOut.map(({ hand }) => hand.hardness),
  );
}

const path = process.argv[2];
if (!path) {
  console.error(`Usage: npx tsx scripts/fit-hands.ts FILE && npm run format\nFILE is ${DATA}.`);
  process.exit(2);
}
const hands = readHands(path);
const rounded = JSON.stringify(fitModel(hands), (_, value) =>
  typeof value === 'number' ? Number(value.toFixed(2)) : value,
);
writeFileSync(
  OUTPUT,
  `// Written by scripts/fit-hands.ts, from the solve rates of the players of 4nums.com,
// as gathered in ${DATA}.
import type { HandModel } from './appeal.ts';

export const HAND_MODEL: HandModel = ${rounded};
`,
);
console.log(
  `Spearman correlation over ${hands.length} hands, in ${FOLDS} folds: ${crossValidate(hands).toFixed(3)}`,
);
