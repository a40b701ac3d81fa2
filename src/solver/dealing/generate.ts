import { freshSeed, hashText, type Random, seededRandom } from '../../core/random.ts';
import { LIMITS, requireOptions, requireRange, requireWhole } from '../limits.ts';
import { en } from '../messages/en.ts';
import { dealMany } from './deals.ts';
import { LEVELS } from './levels.ts';
import { complete, type FullRecipe, MAX_LARGE, PRESET_NAMES, type Recipe, TILE_COUNT } from './recipe.ts';
import { describeShortfall } from './shortfall.ts';

/** Distinct deals of a recipe. Within one release, the same seed gives the same deals. */
export function generate(
  recipe: Recipe = {},
  { count = 1, seed = freshSeed() }: { count?: number; seed?: number } = {},
): { numbers: number[]; target: number }[] {
  const full = requireRecipe(recipe);
  requireWhole('count', count, 1, LIMITS.deals);
  requireWhole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const deals = dealMany(full, count, randomOf(seed));
  if (!deals.ok) throw new RangeError(describeShortfall(deals.reason, en));
  return deals.value.map(({ tiles, target }) => ({ numbers: tiles, target }));
}

/** The generator takes 32 bits, and seeds that differ only above them must differ too. */
export function randomOf(seed: number): Random {
  return seededRandom(seed === (seed | 0) ? seed : hashText(String(seed)));
}

function requireRecipe(recipe: Recipe): FullRecipe {
  requireOneOf('preset', recipe.preset, PRESET_NAMES);
  requireOneOf('level', recipe.level, LEVELS);
  requireOptions({ ops: recipe.ops });
  const full = complete(recipe);
  requireWhole('tiles', full.tiles, TILE_COUNT.min, TILE_COUNT.max);
  requireWhole('large', full.large ?? 0, 0, Math.min(MAX_LARGE, full.tiles));
  requireRange(full.small, LIMITS.number, 'small.');
  requireRange(full.target, LIMITS.target, 'target.');
  return full;
}

function requireOneOf(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new RangeError(`${name} must be one of "${choices.join('", "')}", not ${JSON.stringify(value)}.`);
}
