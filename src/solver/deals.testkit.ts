import { pickSome, type Random } from '../core/random.ts';

const SMALL = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].flatMap((tile) => [tile, tile]);
const LARGE = [100, 75, 50, 25];

export type Deal = { numbers: number[]; target: number };

/** A round as on television: six tiles, of which none to four are large, and a target from 101 to 999. */
export function televisionDeal(random: Random): Deal {
  const large = pickSome(random, LARGE, random(0, LARGE.length));
  return { numbers: [...large, ...pickSome(random, SMALL, 6 - large.length)], target: random(101, 999) };
}

/** The distinct ways to take `count` of some sorted tiles. */
function selections(tiles: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return tiles.flatMap((tile, index) =>
    tile === tiles[index - 1]
      ? []
      : selections(tiles.slice(index + 1), count - 1).map((rest) => [tile, ...rest]),
  );
}

export function televisionSelections(): number[][] {
  return selections([...LARGE, ...SMALL], 6);
}

/** Every four cards from a pack, aces to kings counting 1 to 13. */
export function twentyFourHands(): number[][] {
  const pack = Array.from({ length: 52 }, (_, card) => 1 + Math.floor(card / 4));
  return selections(pack, 4);
}
