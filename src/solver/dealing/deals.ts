// The one dealer, behind every mode, match and worksheet, and the library's `generate`.
import { pickOne, type Random, seededRandom } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { combine } from '../arithmetic.ts';
import { difficulty } from '../model/difficulty.ts';
import { reachable } from '../search/reachable.ts';
import { canReach } from '../search/solve.ts';
import type { Deal } from './deal.ts';
import { draw } from './draw.ts';
import { levelOf } from './levels.ts';
import { clearanceOf, type FullRecipe, isPlain, isTelevision } from './recipe.ts';

/** A recipe had fewer deals than were wanted. */
export type Shortfall = { recipe: FullRecipe; found: number; wanted: number };

/**
 * Dealing stops after so much work in vain, counted in draws, so that a barren recipe is refused in well under
 * a second. The last few deals of a fruitful one are rare, so each deal found buys more patience.
 */
const PATIENCE = { first: 60_000, perDeal: 400, most: 700_000 };
/** What it costs, in draws, to list the targets of so many tiles, and to pass over one target. */
const SEARCH_COST = { byTiles: [0, 0, 8, 12, 25, 80, 400], perTarget: 1 / 2000 };
/** A fifth of the deals are at any level, so a run this long at others means that there are none. */
const MOST_OFF_LEVEL = 150;
/** A recipe's own levels are cut from a sample of its deals. Six tiles take far longer to rate than fewer. */
const SAMPLE_SIZE = { fewTiles: 400, manyTiles: 100 };

/** Distinct deals of a recipe at any level, for as long as more can be found. */
export function* dealsOf(recipe: FullRecipe, random: Random): Generator<Deal> {
  const targetsTaken = new Map<string, Set<number> | 'all'>();
  const searchCost = SEARCH_COST.byTiles[recipe.tiles]! + SEARCH_COST.perTarget * recipe.target.max;
  let patience = PATIENCE.first;
  for (let inVain = 0; inVain < patience; inVain++) {
    const drawn = draw(recipe, random);
    const key = [...drawn.tiles].sort().join();
    const taken = targetsTaken.get(key) ?? new Set();
    if (taken === 'all') continue;
    const target = chooseTarget(recipe, drawn, taken, random);
    targetsTaken.set(key, target === undefined ? 'all' : taken.add(target));
    if (target === undefined) inVain += searchCost;
    else {
      yield { tiles: drawn.tiles, target };
      inVain = 0;
      patience = Math.min(patience + PATIENCE.perDeal, PATIENCE.most);
    }
  }
}

/** The target that was drawn if it will do, else another that these tiles can make, if there is one. */
function chooseTarget(
  recipe: FullRecipe,
  drawn: Deal,
  taken: Set<number>,
  random: Random,
): number | undefined {
  const { tiles, target } = drawn;
  if (isTelevision(recipe)) {
    const { min, max } = recipe.target;
    let free = target;
    while (taken.has(free) && taken.size <= max - min) free = random(min, max);
    return taken.has(free) ? undefined : free;
  }
  const clearance = clearanceOf(recipe);
  const tooQuick = tiles.length > 2 && !recipe.useAll ? oneStepValues(tiles, recipe) : [];
  const isFair = (value: number): boolean =>
    !taken.has(value) &&
    !tooQuick.includes(value) &&
    tiles.every((tile) => Math.abs(tile - value) > clearance);
  if (isFair(target) && canReach(tiles, target, recipe)) return target;
  const others = reachable(tiles, recipe.target, recipe).filter(isFair);
  return others.length > 0 ? pickOne(random, others) : undefined;
}

function oneStepValues(tiles: readonly number[], { ops }: FullRecipe): number[] {
  const values: number[] = [];
  for (const [index, first] of tiles.entries()) {
    for (const second of tiles.slice(index + 1)) {
      for (const op of ops) {
        const step = combine(first, op, second);
        if (step.ok) values.push(step.value.result);
      }
    }
  }
  return values;
}

/**
 * Rates a recipe's deals from 0 to 1, on a scale whose fifths are the levels. Classic, Countdown and the 24 game
 * use the solver's own; any other recipe ranks a deal among its own, so that Starter has hard ones too.
 */
export function scaleOf(recipe: FullRecipe): (deal: Deal) => number {
  const rate = ({ tiles, target }: Deal): number => difficulty(tiles, target, recipe);
  if (isPlain(recipe) && recipe.preset !== 'starter' && recipe.preset !== 'junior') return rate;
  const size = recipe.tiles < 6 ? SAMPLE_SIZE.fewTiles : SAMPLE_SIZE.manyTiles;
  const sample = take(dealsOf(recipe, seededRandom(0)), size).map(rate);
  return (deal) => {
    const own = rate(deal);
    return own === 1 ? 1 : (sample.filter((other) => other < own).length + 0.5) / (sample.length + 1);
  };
}

/** Exactly `count` distinct deals, at the recipe's level if it has one. */
export function dealMany(recipe: FullRecipe, count: number, random: Random): Result<Deal[], Shortfall> {
  const deals = take(atLevel(recipe, dealsOf(recipe, random)), count);
  return deals.length === count ? ok(deals) : refuse({ recipe, found: deals.length, wanted: count });
}

function* atLevel(recipe: FullRecipe, deals: Iterable<Deal>): Generator<Deal> {
  if (!recipe.level) return yield* deals;
  let scale: ReturnType<typeof scaleOf> | undefined;
  let offLevel = 0;
  for (const deal of deals) {
    scale ??= scaleOf(recipe);
    const rating = scale(deal);
    offLevel = rating < 1 && levelOf(rating) === recipe.level ? 0 : offLevel + 1;
    if (offLevel === 0) yield deal;
    if (offLevel === MOST_OFF_LEVEL) return;
  }
}

function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}
