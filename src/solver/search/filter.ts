import { emptyMarks, type Marks } from './marks.ts';
import { hash, isLegal, isWhole, type Span } from './row.ts';
import type { SubsetTable } from './subset-table.ts';
import { type Subset, sizeOf } from './subsets.ts';

/** Filtering for five tiles takes longer than all the searches that it would save. */
export const LARGEST_FILTERED = 4;

/** The key of a larger subset, which lets every value through. */
const UNFILTERED = -1;

/** Enough that few values pass by chance, and few enough to stay in the processor's cache. */
const PLACES_PER_SUBSET = 1 << 12;

/**
 * Rules out nearly every value that a small subset cannot make, and none that it can, without the cost of its row.
 * All subsets mark their results in one set, each scattered by a key of its own.
 */
export class Filter {
  private readonly marks: Marks = emptyMarks();
  private readonly mask: number;
  private readonly keys: (number | undefined)[];

  constructor(private readonly table: SubsetTable) {
    const subsetCount = table.subsets.all + 1;
    this.mask = PLACES_PER_SUBSET * subsetCount - 1;
    this.keys = new Array(subsetCount);
  }

  keyOf(subset: Subset): number {
    this.keys[subset] ??= sizeOf(subset) > LARGEST_FILTERED ? UNFILTERED : this.markSubset(subset);
    return this.keys[subset];
  }

  /** Whether the subset with this key may make the value. */
  passes(key: number, value: number): boolean {
    const { places, stamp } = this.marks;
    return (key === UNFILTERED || places[placeOf(value, key, this.mask)] === stamp) && isLegal(value);
  }

  /** The first place from `start` of an operand that may make the goal with the key's subset; failing that, `end`. */
  nextOperand(key: number, goal: number, start: number, end: number): number {
    if (key === UNFILTERED) return start;
    const { mask } = this;
    const { places, stamp } = this.marks;
    const { values } = this.table;
    for (let index = start; index < end; index++) {
      const a = values[index]!;
      const quotient = goal > a ? goal / a : a / goal;
      if (
        places[placeOf(goal + a, key, mask)] === stamp ||
        places[placeOf(Math.abs(goal - a), key, mask)] === stamp ||
        places[placeOf(goal * a, key, mask)] === stamp ||
        +(places[placeOf(quotient, key, mask)] === stamp) & +isWhole(quotient)
      ) {
        return index;
      }
    }
    return end;
  }

  private markSubset(subset: Subset): number {
    const { table, marks, mask } = this;
    const key = hash(subset, mask);
    if (sizeOf(subset) === 1) marks.places[placeOf(table.subsets.tile(subset), key, mask)] = marks.stamp;
    for (const { small, large } of table.subsets.splits(subset))
      this.markResults(key, table.row(small), table.row(large));
    return key;
  }

  /** A result that is not allowed is marked too, since letting a value pass does no harm. */
  private markResults(key: number, first: Span, { start, end }: Span): void {
    const { mask } = this;
    const { places, stamp } = this.marks;
    const { values } = this.table;
    for (let i = first.start; i < first.end; i++) {
      const a = values[i]!;
      for (let j = start; j < end; j++) {
        const b = values[j]!;
        const quotient = a > b ? a / b : b / a;
        places[placeOf(a + b, key, mask)] = stamp;
        places[placeOf(Math.abs(a - b), key, mask)] = stamp;
        places[placeOf(a * b, key, mask)] = stamp;
        places[placeOf(Math.imul(quotient, +isWhole(quotient)), key, mask)] = stamp;
      }
    }
  }
}

/** Small values stay close together, for the cache's sake. High bits are mixed in for the multiples of 1,024. */
function placeOf(value: number, key: number, mask: number): number {
  return (value ^ (value >>> 15) ^ key) & mask;
}
