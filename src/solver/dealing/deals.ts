// The one dealer, behind every mode, match and worksheet, and the library's `generate`.
import { type Random, seededRandom } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { difficulty } from '../model/difficulty.ts';
import type { Deal } from './deal.ts';
import { fairDeals } from './fair-deals.ts';
import { type Band, bandOf } from './levels.ts';
import { type FullRecipe, isPlain } from './recipe.ts';

/** A recipe had fewer deals than were wanted. */
export type Shortfall = { recipe: FullRecipe; found: number; wanted: number };

/** After so many deals in a row at other levels, a recipe is taken to have no more at its own. */
const MOST_MISSES = 1000;
/** Six tiles take far longer to rate than fewer. */
const SAMPLE_SIZE = { fewTiles: 400, sixTiles: 100 };

/** Deals come in runs of one recipe, so one sample is all that is worth keeping. */
let latest: { recipe: string; sample: number[] } | undefined;

/** Distinct deals of a recipe, for as long as more can be found. */
export function dealsOf(recipe: FullRecipe, random: Random): Iterable<Deal> {
  if (!recipe.level) return fairDeals(recipe, random);
  const whole = { ...recipe, fractions: undefined };
  return inBand(fairDeals(whole, random), whole, bandOf(recipe.level), MOST_MISSES);
}

/** Exactly `count` distinct deals. */
export function dealMany(recipe: FullRecipe, count: number, random: Random): Result<Deal[], Shortfall> {
  const deals = take(dealsOf(recipe, random), count);
  return deals.length === count ? ok(deals) : refuse({ recipe, found: deals.length, wanted: count });
}

/** The deals whose difficulty is in the band. After too many misses in a row it ends, and returns the nearest miss. */
export function* inBand(
  deals: Iterable<Deal>,
  recipe: FullRecipe,
  { min, max }: Band,
  mostMisses: number,
): Generator<Deal, Deal | undefined> {
  let misses: { deal: Deal; by: number }[] = [];
  for (const deal of deals) {
    const rating = difficultyIn(recipe, deal);
    if (rating >= min && rating < max) {
      misses = [];
      yield deal;
    } else if (misses.push({ deal, by: Math.max(min - rating, rating - max) }) === mostMisses) break;
  }
  return misses.sort((a, b) => a.by - b.by)[0]?.deal;
}

/**
 * A deal's difficulty on the scale whose fifths are the recipe's levels. Classic, Countdown and the 24 game use
 * the solver's own. Any other recipe ranks a deal among a sample of its deals, so that Starter has hard ones too.
 * `own` is the solver's, for a caller who has it already.
 */
export function difficultyIn(
  recipe: FullRecipe,
  { tiles, target }: Deal,
  own = difficulty(tiles, target, recipe),
): number {
  if (own === 1 || (isPlain(recipe) && recipe.preset !== 'starter' && recipe.preset !== 'junior')) return own;
  const sample = sampleOf(recipe);
  return (sample.filter((other) => other < own).length + 0.5) / (sample.length + 1);
}

function sampleOf(recipe: FullRecipe): number[] {
  const key = JSON.stringify({ ...recipe, level: undefined });
  if (latest?.recipe !== key) {
    const deals = take(
      fairDeals(recipe, seededRandom(0)),
      SAMPLE_SIZE[recipe.tiles < 6 ? 'fewTiles' : 'sixTiles'],
    );
    latest = { recipe: key, sample: deals.map(({ tiles, target }) => difficulty(tiles, target, recipe)) };
  }
  return latest.sample;
}

function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}
