import type { Random } from '../../core/random.ts';
import { combine } from '../arithmetic.ts';
import { reachableWithFractions } from '../fractions/reachable.ts';
import { reachable } from '../search/reachable.ts';
import { canReach } from '../search/solve.ts';
import type { Deal } from './deal.ts';
import { draw } from './draw.ts';
import { clearanceOf, type FullRecipe, isTelevision } from './recipe.ts';

/**
 * Dealing stops after so much work in vain, counted in draws, so that a barren recipe is refused in well under
 * a second. The last few deals of a fruitful one are rare, so each deal found buys more patience.
 */
const PATIENCE = { first: 30_000, perDeal: 400, most: 700_000 };
/** What it costs, in draws, to list the targets of so many tiles, and to pass over one. */
const SEARCH_COST = {
  byTiles: [0, 0, 8, 12, 25, 80, 400],
  withFractions: [0, 0, 10, 25, 120, 1500, 20_000],
  perTarget: 1 / 700,
};
/** A longer list of targets is not kept for when its tiles come again. */
const MOST_TARGETS = 1000;

/** The targets dealt with one selection of tiles; and, once they have been listed, all that are `left`. */
type Targets = { taken: Set<number>; left?: number[] };

/** Distinct deals of a recipe at any level, for as long as more can be found. */
export function* fairDeals(recipe: FullRecipe, random: Random): Generator<Deal> {
  const bySelection = new Map<string, Targets>();
  const byTiles = recipe.fractions ? SEARCH_COST.withFractions : SEARCH_COST.byTiles;
  const listingCost = byTiles[recipe.tiles]! + SEARCH_COST.perTarget * recipe.target.max;
  let patience = PATIENCE.first;
  for (let inVain = 0; inVain < patience; inVain++) {
    const drawn = draw(recipe, random);
    const key = [...drawn.tiles].sort().join();
    const targets = bySelection.get(key) ?? { taken: new Set() };
    bySelection.set(key, targets);
    if (targets.left?.length === 0) continue;
    const target = chooseTarget(recipe, drawn, targets, random);
    if (target === undefined) inVain += listingCost;
    else {
      targets.taken.add(target);
      yield { tiles: drawn.tiles, target };
      inVain = 0;
      patience = Math.min(patience + PATIENCE.perDeal, PATIENCE.most);
    }
  }
}

/** The target that was drawn if it will do, else another that suits these tiles, if there is one. */
function chooseTarget(
  recipe: FullRecipe,
  { tiles, target }: Deal,
  targets: Targets,
  random: Random,
): number | undefined {
  const takeOne = (list: number[]): number | undefined =>
    list.splice(random(0, Math.max(0, list.length - 1)), 1)[0];
  if (targets.left) return takeOne(targets.left);
  const isNew = (each: number): boolean => !targets.taken.has(each);
  if (isTelevision(recipe)) {
    if (isNew(target)) return target;
    const { min, max } = recipe.target;
    targets.left = Array.from({ length: max - min + 1 }, (_, index) => min + index).filter(isNew);
    return takeOne(targets.left);
  }
  const isFair = fairnessFor(recipe, tiles);
  // Tiles that have come twice will come again, and one list is cheaper than many searches.
  if (targets.taken.size === 0 && isFair(target) && canReach(tiles, target, recipe)) return target;
  const list = recipe.fractions ? reachableWithFractions : reachable;
  const free = list(tiles, recipe.target, recipe).filter((each) => isNew(each) && isFair(each));
  if (free.length <= MOST_TARGETS) targets.left = free;
  return takeOne(free);
}

/** No tile is the target or too near it, and where there are tiles to spare, no single step makes it. */
function fairnessFor(recipe: FullRecipe, tiles: readonly number[]): (target: number) => boolean {
  const clearance = clearanceOf(recipe);
  const tooQuick = new Set(tiles.length > 2 && !recipe.useAll ? oneStepValues(tiles, recipe) : []);
  return (target) => !tooQuick.has(target) && tiles.every((tile) => Math.abs(tile - target) > clearance);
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
