import { pickOne, pickSome, type Random } from '../../core/random.ts';
import type { Deal } from './deal.ts';

/** A deal, how near it can come, and in how few steps. */
export type Solved = Deal & { bestDistance: number; par: number };

const LARGE = [25, 50, 75, 100];
const SMALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** A tile this near the target would all but answer the puzzle. */
const TARGET_CLEARANCE = 10;
export const MAX_LARGE = LARGE.length;

export function drawClassic(random: Random): Deal {
  const small = Array.from({ length: 5 }, () => pickOne(random, SMALL));
  return { tiles: [...small, pickOne(random, LARGE)], target: random(100, 999) };
}

export function drawTelevision(random: Random, large: number): Deal {
  const tiles = [...pickSome(random, LARGE, large), ...pickSome(random, [...SMALL, ...SMALL], 6 - large)];
  return { tiles, target: random(101, 999) };
}

export function drawCards(random: Random): Deal {
  return { tiles: Array.from({ length: 4 }, () => random(1, 13)), target: 24 };
}

export function isTelevision({ tiles, target }: Deal): boolean {
  const copies = (tile: number): number => tiles.filter((other) => other === tile).length;
  const inSet = (tile: number): boolean =>
    copies(tile) <= (SMALL.includes(tile) ? 2 : Number(LARGE.includes(tile)));
  return tiles.length === 6 && tiles.every(inSet) && target >= 101 && target <= 999;
}

/** Whether this is a hand of the 24 game that can be solved. */
export function isCards({ tiles, target, bestDistance }: Solved): boolean {
  return tiles.length === 4 && tiles.every((tile) => tile <= 13) && target === 24 && bestDistance === 0;
}

/** Whether Classic could have dealt this puzzle. */
export function isClassic({ tiles, target, bestDistance, par }: Solved): boolean {
  const among = (values: number[]): number => tiles.filter((tile) => values.includes(tile)).length;
  return (
    tiles.length === 6 &&
    among(SMALL) === 5 &&
    among(LARGE) === 1 &&
    target >= 100 &&
    target <= 999 &&
    tiles.every((tile) => Math.abs(tile - target) > TARGET_CLEARANCE) &&
    bestDistance === 0 &&
    par >= 2
  );
}
