import { OPERATORS } from '../arithmetic.ts';
import { findInRow, indexRow, type Row, type Span, writeResults } from './row.ts';
import { type Split, type Subset, Subsets, sizeOf } from './subsets.ts';

/** Enough for six television tiles. Larger puzzles grow their own arrays and let them go. */
const SHARED_VALUES = 1 << 16;
const SHARED_SLOTS = 1 << 18;

/** Sparse hash tables are faster, for as long as they stay in the processor's cache. */
const SPARE_SLOTS_PER_VALUE = 10;
const MOST_SPARE_SLOTS = 4096;

/** Allocating takes longer than a typical search, so each table overwrites the memory of the one before. */
let shared: { values: Float64Array; slots: Int32Array } | undefined;

/**
 * For each subset, the row of values that can be made by using all of its tiles, worked out on first request.
 * Only the newest table is valid.
 */
export class ValueTable {
  readonly subsets: Subsets;
  /** All rows, end to end from index 1. Any request may replace the array with a larger one. */
  values: Float64Array;
  private slots: Int32Array;
  private valuesUsed = 1;
  private slotsUsed = 0;
  private readonly rows: (Row | undefined)[];

  constructor(numbers: readonly number[]) {
    shared ??= { values: new Float64Array(SHARED_VALUES), slots: new Int32Array(SHARED_SLOTS) };
    this.values = shared.values;
    this.slots = shared.slots;
    this.subsets = new Subsets(numbers);
    this.rows = new Array(this.subsets.all + 1);
  }

  /** How much of `values` the rows built so far take up. */
  get size(): number {
    return this.valuesUsed;
  }

  row(subset: Subset): Row {
    return this.rows[subset] ?? this.buildRow(subset);
  }

  /** The place of a value in `values`, or 0 if the row lacks it. */
  indexOf(row: Row, value: number): number {
    return findInRow(this.values, this.slots, row, value);
  }

  /** How many pairs of values the splits offer to a last step. Builds the rows that hold them. */
  pairCount(splits: Split[]): number {
    let pairs = 0;
    for (const { small, large } of splits) pairs += lengthOf(this.row(small)) * lengthOf(this.row(large));
    return pairs;
  }

  /** The results of those last steps, repeats and unsafe integers included. The next request overwrites them. */
  results(splits: Split[]): Span {
    const room = OPERATORS.length * this.pairCount(splits);
    const start = this.valuesUsed;
    if (start + room >= this.values.length)
      this.values = copyInto(new Float64Array(2 * (start + room)), this.values);
    let end = start;
    for (const { small, large } of splits)
      end = writeResults(this.values, this.row(small), this.row(large), end);
    return { start, end };
  }

  private buildRow(subset: Subset): Row {
    const results = this.results(this.subsets.splits(subset));
    if (sizeOf(subset) === 1) this.values[results.end++] = this.subsets.tile(subset);
    const row = this.withEmptySlots(results);
    indexRow(this.values, this.slots, row);
    this.valuesUsed = row.end;
    this.rows[subset] = row;
    return row;
  }

  private withEmptySlots({ start, end }: Span): Row {
    const length = end - start;
    const wanted = length + Math.min(SPARE_SLOTS_PER_VALUE * length, MOST_SPARE_SLOTS);
    const slotMask = -1 >>> Math.clz32(wanted | 1);
    const firstSlot = this.slotsUsed;
    this.slotsUsed += slotMask + 1;
    if (this.slotsUsed > this.slots.length)
      this.slots = copyInto(new Int32Array(2 * this.slotsUsed), this.slots);
    this.slots.fill(0, firstSlot, this.slotsUsed);
    return { start, end, firstSlot, slotMask };
  }
}

function lengthOf({ start, end }: Span): number {
  return end - start;
}

function copyInto<Items extends Float64Array | Int32Array>(larger: Items, items: Items): Items {
  larger.set(items);
  return larger;
}
