import { OPERATORS, type Operator } from '../arithmetic.ts';
import type { Range } from '../types.ts';
import type { Deal } from './deal.ts';
import type { Level } from './levels.ts';

export const PRESET_NAMES = ['starter', 'junior', '24', 'classic', 'countdown'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** What to deal. The other fields override the preset's. */
export type Recipe = {
  /** Classic by default. */
  preset?: PresetName;
  tiles?: number;
  /** How many of the tiles are drawn from 25, 50, 75 and 100. */
  large?: number;
  /** The range of the other tiles. */
  small?: Range;
  target?: Range;
  ops?: readonly Operator[];
  useAll?: boolean;
  /** Also deal what only fractions solve. The model cannot rate those, so they are at no level. */
  fractions?: boolean;
  level?: Level;
};

/** With no `large`, each deal has any number of large tiles. */
export type FullRecipe = Required<Omit<Recipe, Optional>> & Pick<Recipe, Optional>;
type Optional = 'large' | 'level' | 'fractions';

/** A deal, how near it can come, and in how few steps. */
export type Solved = Deal & { bestDistance: number; par: number };

export const LARGE_TILES = [25, 50, 75, 100];
export const MAX_LARGE = LARGE_TILES.length;
export const LARGE_COUNTS = [...Array(MAX_LARGE + 1).keys()];
export const TILE_COUNT = { min: 2, max: 6 };
/** In Classic, a tile this near the target would all but answer the puzzle. */
const CLASSIC_CLEARANCE = 10;

const USUAL = { large: 0, small: { min: 1, max: 10 }, ops: OPERATORS, useAll: false };

export const PRESETS: Record<PresetName, FullRecipe> = {
  starter: { ...USUAL, preset: 'starter', tiles: 3, target: { min: 1, max: 20 }, ops: ['+', '-'] },
  junior: { ...USUAL, preset: 'junior', tiles: 4, target: { min: 10, max: 100 }, ops: ['+', '-', '*'] },
  '24': {
    ...USUAL,
    preset: '24',
    tiles: 4,
    small: { min: 1, max: 13 },
    target: { min: 24, max: 24 },
    useAll: true,
  },
  classic: { ...USUAL, preset: 'classic', tiles: 6, large: 1, target: { min: 100, max: 999 } },
  countdown: { ...USUAL, preset: 'countdown', tiles: 6, large: undefined, target: { min: 101, max: 999 } },
};

export function complete(recipe: Recipe): FullRecipe {
  const given = Object.entries(recipe).filter(([, value]) => value !== undefined);
  const full = { ...PRESETS[recipe.preset ?? 'classic'], ...(Object.fromEntries(given) as Recipe) };
  return { ...full, ops: OPERATORS.filter((op) => full.ops.includes(op)) };
}

/** Whether a recipe is its preset as it stands. A level, and Countdown's large tiles, are choices within one. */
export function isPlain(recipe: FullRecipe): boolean {
  const preset = PRESETS[recipe.preset];
  const same = (a: Range, b: Range): boolean => a.min === b.min && a.max === b.max;
  return (
    recipe.tiles === preset.tiles &&
    (preset.large === undefined || recipe.large === preset.large) &&
    same(recipe.small, preset.small) &&
    same(recipe.target, preset.target) &&
    recipe.ops.join() === preset.ops.join() &&
    recipe.useAll === preset.useAll
  );
}

/** Television deals come from two of each small tile, and are dealt whether or not they can be solved. */
export function isTelevision(recipe: FullRecipe): boolean {
  return recipe.preset === 'countdown' && isPlain(recipe);
}

/** No tile may be this near the target, or nearer. */
export function clearanceOf(recipe: FullRecipe): number {
  return recipe.preset === 'classic' && isPlain(recipe) ? CLASSIC_CLEARANCE : 0;
}

export function countLarge(tiles: readonly number[]): number {
  return tiles.filter((tile) => LARGE_TILES.includes(tile)).length;
}

/** Whether the recipe could have dealt this, at some level. */
export function fits(recipe: FullRecipe, { tiles, target, bestDistance, par }: Solved): boolean {
  const within = ({ min, max }: Range, value: number): boolean => value >= min && value <= max;
  const notSmall = tiles.filter((tile) => !within(recipe.small, tile));
  const { large = notSmall.length } = recipe;
  const drawn =
    tiles.length === recipe.tiles &&
    within(recipe.target, target) &&
    countLarge([...new Set(notSmall)]) === notSmall.length &&
    notSmall.length <= large &&
    countLarge(tiles) >= large;
  if (!drawn) return false;
  if (isTelevision(recipe)) return tiles.every((tile) => tiles.filter((other) => other === tile).length <= 2);
  const clearance = clearanceOf(recipe);
  const isClear = tiles.every((tile) => Math.abs(tile - target) > clearance);
  return isClear && bestDistance === 0 && par >= Math.min(2, tiles.length - 1);
}
