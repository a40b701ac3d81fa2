import { pickSome, type Random } from '../../core/random.ts';
import type { Deal } from './deal.ts';
import { type FullRecipe, isTelevision, LARGE_TILES, MAX_LARGE } from './recipe.ts';

const TELEVISION_SMALL = Array.from({ length: 20 }, (_, index) => 1 + (index % 10));

/** Tiles and a target, which may or may not make a fair deal. The daily depends on the order of these draws. */
export function draw(recipe: FullRecipe, random: Random): Deal {
  const { small, target, large = random(0, Math.min(MAX_LARGE, recipe.tiles)) } = recipe;
  const smallCount = recipe.tiles - large;
  const tiles = isTelevision(recipe)
    ? [...pickSome(random, LARGE_TILES, large), ...pickSome(random, TELEVISION_SMALL, smallCount)]
    : [
        ...Array.from({ length: smallCount }, () => random(small.min, small.max)),
        ...pickSome(random, LARGE_TILES, large),
      ];
  return { tiles, target: random(target.min, target.max) };
}
