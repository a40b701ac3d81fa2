import type { Options } from '../types.ts';
import { findInRow, indexRow, maskFor, type Row, type Span } from './row.ts';
import { lengthOf, SubsetTable } from './subset-table.ts';

/** Sparse hash tables are faster, for as long as they stay in the processor's cache. */
const SPARE_SLOTS_PER_VALUE = 10;
const MOST_SPARE_SLOTS = 4096;

const SHARED_LENGTH = 1 << 18;
let sharedSlots: Int32Array | undefined;

/** A table whose rows hold every value of their subset once, and can be searched. */
export class ValueTable extends SubsetTable<Row> {
  private slots: Int32Array;
  private slotsUsed = 0;

  constructor(numbers: readonly number[], options: Options) {
    super(numbers, options);
    sharedSlots ??= new Int32Array(SHARED_LENGTH);
    this.slots = sharedSlots;
  }

  /** The place of a value in `values`, or 0 if the row lacks it. */
  indexOf(row: Row, value: number): number {
    return findInRow(this.values, this.slots, row, value);
  }

  protected toRow(results: Span): Row {
    const length = lengthOf(results);
    const slotMask = maskFor(length + Math.min(SPARE_SLOTS_PER_VALUE * length, MOST_SPARE_SLOTS));
    const row = {
      start: results.start,
      end: results.end,
      firstSlot: this.emptySlots(slotMask + 1),
      slotMask,
    };
    indexRow(this.values, this.slots, row);
    return row;
  }

  private emptySlots(count: number): number {
    const first = this.slotsUsed;
    this.slotsUsed += count;
    if (this.slotsUsed > this.slots.length) {
      const larger = new Int32Array(2 * this.slotsUsed);
      larger.set(this.slots);
      this.slots = larger;
    }
    this.slots.fill(0, first, this.slotsUsed);
    return first;
  }
}
