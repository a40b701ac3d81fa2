/**
 * Fits the model of how people solve to recorded rounds of television Countdown, writes
 * src/solver/model/weights.ts, and prints cross-validated figures. docs/development/solver.md describes the file of rounds.
 */
import { writeFileSync } from 'node:fs';
import { generate } from '../src/solver/dealing/generate.ts';
import { missedInTen } from '../src/solver/model/chance.ts';
import { distinctFinder } from '../src/solver/model/distinct.ts';
import type { Shape } from '../src/solver/model/shape.ts';
import { type Example, fitModel, logAppeal, type Model } from './fit-model/likelihood.ts';
import { methodKey } from './fit-model/method.ts';
import { type Round, readRounds } from './fit-model/rounds.ts';
import { areaUnderCurve, mean } from './fit-model/statistics.ts';
import { type FeatureTable, scoresOf, tabulate } from './fit-model/table.ts';

const DATA = 'scraped_full.txt of github.com/hschennum/CogSciFinalProject, at commit a7f0a2c';
const FOLDS = 5;
const SCALE_SAMPLE = { count: 10_000, seed: 1982 };
const OUTPUT = new URL('../src/solver/model/weights.ts', import.meta.url);

const names = new Map<string, number>();

function shapesOf(tiles: number[], target: number): Shape[] {
  return distinctFinder(tiles, {})(target).map(({ shape }) => shape);
}

/** A target that is a tile, or out of reach, is not the model's to judge. */
function needsFinding(shapes: Shape[]): boolean {
  return shapes.length > 0 && shapes[0]?.kind !== 'tile';
}

function toExamples({ tiles, target, solved, method }: Round): Example[] {
  const shapes = shapesOf(tiles, target);
  const chosen = method && shapes.map(methodKey).indexOf(methodKey(method));
  return needsFinding(shapes) ? [{ table: tabulate(shapes, names), solved, chosen }] : [];
}

function fitRounded(examples: Example[], start: Model): Model {
  const round = (value: number): number => Number(value.toFixed(2));
  const { weights, offset, slope } = fitModel(examples, start);
  return { weights: weights.map(round), offset: round(offset), slope: round(slope) };
}

function chanceUnder({ weights, offset, slope }: Model, table: FeatureTable): number {
  return 1 / (1 + Math.exp(-offset - slope * logAppeal(scoresOf(table, weights))));
}

/** Judges each round by a model that was fitted without it. */
function crossValidate(examples: Example[], start: Model): void {
  const judged = Array.from({ length: FOLDS }, (_, fold) => {
    const model = fitRounded(
      examples.filter((_, index) => index % FOLDS !== fold),
      start,
    );
    return examples.filter((_, index) => index % FOLDS === fold).map((example) => ({ ...example, model }));
  }).flat();
  const places = judged.flatMap(({ table, chosen, model }) => {
    if (chosen === undefined) return [];
    const scores = scoresOf(table, model.weights);
    const order = [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!);
    return chosen < 0 ? Infinity : order.indexOf(chosen);
  });
  const within = (count: number): string => mean(places.map((place) => +(place < count))).toFixed(3);
  const area = areaUnderCurve(
    judged.map(({ table, model }) => chanceUnder(model, table)),
    judged.map(({ solved }) => solved),
  );
  console.log(`${names.size} weights, cross-validated in ${FOLDS} folds`);
  console.log(
    `  ${places.length} methods: first ${within(1)}, in the first three ${within(3)}, listed ${within(Infinity)}`,
  );
  console.log(`  ${judged.length} rounds: area under the ROC curve ${area.toFixed(3)}`);
  const told = judged.map(({ table, model, solved }) => ({
    tenths: missedInTen(chanceUnder(model, table)),
    solved,
  }));
  for (let tenths = 1; tenths <= 9; tenths++) {
    const missed = told.flatMap((round) => (round.tenths === tenths ? +!round.solved : []));
    console.log(
      `  ${missed.length} rounds told as ${tenths} in 10 missed: ${(10 * mean(missed)).toFixed(2)} were`,
    );
  }
}

function sampleDeals(): FeatureTable[] {
  return generate({}, SCALE_SAMPLE).map(({ numbers, target }) => tabulate(shapesOf(numbers, target), names));
}

function writeModel(model: Model, deals: FeatureTable[]): void {
  const groups: Record<string, Record<string, number>> = {};
  for (const [name, index] of [...names].sort()) {
    const [group = '', trait = ''] = name.split('.');
    if (model.weights[index]) groups[group] = { ...groups[group], [trait]: model.weights[index] };
  }
  const chances = deals.map((table) => chanceUnder(model, table)).sort((a, b) => b - a);
  const deciles = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tenth) =>
    Number(chances[Math.floor((chances.length * tenth) / 10)]?.toFixed(2)),
  );
  writeFileSync(
    OUTPUT,
    `// Written by scripts/fit-model.ts, from rounds that fans of Countdown recorded at cdb.apterous.org,
// as gathered in ${DATA}.
import type { Group } from './features.ts';

/** What each feature adds to a solution's score. One that no round showed adds nothing. */
export const WEIGHTS: Record<Group, Record<string, number>> = ${JSON.stringify(groups)};

/** The log-odds that a round is solved, as a line over the logarithm of its solutions' summed appeal. */
export const ODDS = { offset: ${model.offset}, slope: ${model.slope} };

/** The chances that cut Classic deals into ten equal groups. */
export const DECILES = ${JSON.stringify(deciles)};
`,
  );
}

const path = process.argv[2];
if (!path) {
  console.error(`Usage: npx tsx scripts/fit-model.ts FILE && npm run format\nFILE is ${DATA}.`);
  process.exit(2);
}
const examples = readRounds(path).flatMap(toExamples);
const deals = sampleDeals();
// At a slope of 0 the outcomes would say nothing of the weights.
const fitted = fitRounded(examples, { weights: new Float64Array(names.size), offset: 0, slope: 0.7 });
writeModel(fitted, deals);
crossValidate(examples, fitted);
