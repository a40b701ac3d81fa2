import { LIMITS } from '../limits.ts';
import type { Options } from '../types.ts';

/** Some of a puzzle's tiles, one bit each. */
export type Subset = number;

/** A subset cut in two. `small` never has more tiles than `large`. */
export type Split = { small: Subset; large: Subset };

export type Groups = readonly (readonly Subset[])[];

const SIZES = new Uint8Array(1 << LIMITS.count);
for (let subset = 1; subset < SIZES.length; subset++) SIZES[subset] = SIZES[subset >> 1]! + (subset & 1);

export function sizeOf(subset: Subset): number {
  return SIZES[subset]!;
}

/** What depends only on how many tiles there are and which of them repeat, and so serves many puzzles. */
type Layout = { groups: Subset[][]; splits: (Split[] | undefined)[] };

/** By the tiles that repeat, with a bit above them for the count. */
const LAYOUTS: (Layout | undefined)[] = new Array(2 << LIMITS.count);

/**
 * The subsets of a puzzle's tiles, and the ways to cut each in two.
 * Equal tiles are interchangeable, so only the subsets that take the first of them are ever named.
 */
export class Subsets {
  readonly all: Subset;
  private readonly tiles: number[];
  /** The tiles that equal the one before. */
  private readonly repeats: Subset = 0;
  private readonly layout: Layout;

  constructor(numbers: readonly number[]) {
    this.tiles = largestFirst(numbers);
    this.all = (1 << numbers.length) - 1;
    for (let index = 1; index < numbers.length; index++)
      if (this.tiles[index] === this.tiles[index - 1]) this.repeats |= 1 << index;
    const key = (this.all + 1) | this.repeats;
    LAYOUTS[key] ??= { groups: this.listGroups(), splits: new Array(this.all + 1) };
    this.layout = LAYOUTS[key];
  }

  /** The subsets that an answer may use, in groups of one size, the smallest first. */
  usable({ useAll }: Options = {}): Groups {
    return useAll ? [[this.all]] : this.layout.groups;
  }

  /** The value of a subset of one tile. */
  tile(subset: Subset): number {
    return this.tiles[31 - Math.clz32(subset)]!;
  }

  splits(subset: Subset): readonly Split[] {
    const { splits } = this.layout;
    splits[subset] ??= this.listSplits(subset);
    return splits[subset];
  }

  private listGroups(): Subset[][] {
    const groups = this.tiles.map((): Subset[] => []);
    for (let subset = 1; subset <= this.all; subset++) {
      if (this.skipped(subset) === 0) groups[sizeOf(subset) - 1]!.push(subset);
    }
    return groups;
  }

  private listSplits(subset: Subset): Split[] {
    const splits: Split[] = [];
    const size = sizeOf(subset);
    for (let small = (subset - 1) & subset; small !== 0; small = (small - 1) & subset) {
      const excess = size - 2 * sizeOf(small);
      if (excess < 0 || this.skipped(small) !== 0) continue;
      const large = this.preferFirst(subset ^ small);
      if (excess > 0 || small <= large) splits.push({ small, large });
    }
    return splits;
  }

  /** The tiles that a subset leaves out although it takes an equal one right after. */
  private skipped(subset: Subset): Subset {
    return ((subset & this.repeats) >> 1) & ~subset;
  }

  private preferFirst(subset: Subset): Subset {
    const skipped = this.skipped(subset);
    return skipped === 0 ? subset : this.preferFirst(subset ^ skipped ^ (skipped << 1));
  }
}

/** An insertion sort. For so few numbers, `sort` takes as long as a small search. */
function largestFirst(numbers: readonly number[]): number[] {
  const sorted: number[] = [];
  for (const number of numbers) {
    let place = sorted.length;
    for (; place > 0 && sorted[place - 1]! < number; place--) sorted[place] = sorted[place - 1]!;
    sorted[place] = number;
  }
  return sorted;
}
