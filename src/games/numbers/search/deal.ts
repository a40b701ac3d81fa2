import { pickOne, pickSome, seededRandom } from '../../../core/random.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import { dealMany, dealsOf, difficultyIn, inBand, type Shortfall } from '../../../solver/dealing/deals.ts';
import { draw } from '../../../solver/dealing/draw.ts';
import type { Band } from '../../../solver/dealing/levels.ts';
import {
  type FullRecipe,
  fits,
  isPlain,
  PRESETS,
  type PresetName,
  type Solved,
} from '../../../solver/dealing/recipe.ts';
import { difficultyOf } from '../../../solver/model/difficulty.ts';
import { findIdea } from '../../../solver/model/idea.ts';
import type { IdeaName } from '../../../solver/model/idea-names.ts';
import { type RankedSolution, rankPool } from '../../../solver/model/solutions.ts';
import { solve } from '../../../solver/search/solve.ts';
import type { Options } from '../../../solver/types.ts';
import { type Custom, type ModeName, modeOf } from '../rules/modes.ts';
import type { Puzzle } from '../rules/record.ts';

/** How hard a deal may be. One that `isSimple` is a multiple of its large number, and one small number more or less. */
export type Ease = { band: Band; isSimple?: boolean };

/** An `idea` goes with a `band`. */
export type DealRequest = {
  mode: ModeName;
  custom?: Custom;
  large?: number;
  idea?: IdeaName;
} & Partial<Ease>;

/** After so many deals the nearest to the band will do, so that a request for what hardly exists still ends soon. */
const PATIENCE = 100;
const CHECKED_SEED = 0;
/** With targets this small, any step at all would come within the usual distances. */
const YOUNG_STARS: Partial<Record<PresetName, [number, number]>> = { starter: [1, 2], junior: [3, 10] };

export function dealPuzzle({ mode, custom, large, band, idea, isSimple }: DealRequest, seed: number): Puzzle {
  const usual = modeOf({ mode, puzzle: { custom } }).recipe;
  const recipe = { ...usual, large: large ?? usual.large };
  if (!band) return analyse(dealChecked(recipe, 1, seed)[0] as Deal, mode, custom);
  if (isSimple) return dealSimple(mode, band, seed);
  const deal = inBand(withIdea(idea, recipe, seed), usual, band, PATIENCE).next().value;
  if (!deal) throw new Error(`No deal of ${mode} has the idea ${idea}.`);
  return analyse(deal, mode, custom);
}

/** Built from its solution, since a first visit cannot wait for many deals to be rated. */
function dealSimple(mode: ModeName, { max }: Band, seed: number): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const { tiles } = draw(PRESETS.classic, random);
    const [large = 0, ...small] = [...tiles].sort((a, b) => b - a);
    const [times = 0, gap = 0] = pickSome(random, small, 2);
    const deal = { tiles, target: large * times + pickOne(random, [gap, -gap]) };
    const puzzle = fits(PRESETS.classic, withPar(deal)) && analyse(deal, mode);
    if (puzzle && puzzle.difficulty < max) return puzzle;
  }
}

function* withIdea(idea: IdeaName | undefined, recipe: FullRecipe, seed: number): Generator<Deal> {
  for (const deal of dealsOf(recipe, seededRandom(seed)))
    if (!idea || ideaOf(rankPool(deal.tiles, deal.target, recipe)) === idea) yield deal;
}

function ideaOf([natural]: RankedSolution[]): IdeaName | undefined {
  return natural && findIdea(natural.solution)?.name;
}

/** Undefined if the recipe has so many deals. Call it before a recipe of the player's own is dealt from. */
export function findShortfall(recipe: FullRecipe, count: number): Shortfall | undefined {
  const deals = dealMany(recipe, count, seededRandom(CHECKED_SEED));
  return deals.ok ? undefined : deals.reason;
}

/** Where deals are very rare one seed may find too few, but the seed that `findShortfall` tried cannot. */
function dealChecked(recipe: FullRecipe, count: number, seed: number): Deal[] {
  for (const tried of [seed, CHECKED_SEED]) {
    const deals = dealMany(recipe, count, seededRandom(tried));
    if (deals.ok) return deals.value;
  }
  throw new Error('The recipe has too few deals.');
}

/** A deal of a match: none of those before it, with how near it can come. */
export function dealAnother(recipe: FullRecipe, before: readonly Deal[], seed: number): Omit<Solved, 'par'> {
  const known = before.map(dealKey);
  const deal = dealChecked(recipe, before.length + 1, seed).find(
    (each) => !known.includes(dealKey(each)),
  ) as Deal;
  return { ...deal, bestDistance: withPar(deal, recipe).bestDistance };
}

/** Works out the facts that a record keeps about a deal. */
export function analyse({ tiles, target }: Deal, mode: ModeName, custom?: Custom): Puzzle {
  const { recipe } = modeOf({ mode, puzzle: { custom } });
  const starsWithin = isPlain(recipe) && YOUNG_STARS[recipe.preset];
  // Listing the solutions is most of the work, and both the difficulty and the idea come from the list.
  const ranked = rankPool(tiles, target, recipe);
  const difficulty = difficultyIn(
    recipe,
    { tiles, target },
    recipe.useAll ? undefined : difficultyOf(ranked),
  );
  return {
    ...withPar({ tiles, target }, recipe),
    // Rounded down, so that only an unsolvable deal reaches 1.
    difficulty: Math.floor(difficulty * 1e4) / 1e4,
    idea: ideaOf(ranked),
    ...(custom && { custom }),
    ...(starsWithin && { starsWithin }),
  };
}

export function withPar(deal: Deal, options: Options = {}): Solved {
  const { distance, steps } = solve(deal.tiles, deal.target, options);
  return { ...deal, bestDistance: distance, par: steps.length };
}
