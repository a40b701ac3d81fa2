import { OPERATORS } from '../arithmetic.ts';
import { type Subset, Subsets, sizeOf } from './subsets.ts';

/** Enough for any six television tiles. Larger puzzles grow their own arrays and let them go. */
const SHARED_LENGTH = 1 << 17;

/** Allocating takes longer than a typical search, so each table overwrites the memory of the one before. */
let shared: { values: Float64Array; slots: Int32Array } | undefined;

/** Where a subset's values lie in `values`, and where its hash table lies in `slots`. */
export type Row = { start: number; end: number; firstSlot: number; slotMask: number };

/**
 * For each subset, the values that can be made by using all of its tiles, worked out on first request.
 * Only the newest table is valid.
 */
export class ValueTable {
  readonly subsets: Subsets;
  /** Index 0 is left unused, to mean "absent". The array is replaced when a new row needs more room. */
  values: Float64Array;
  /** Indexes into `values`, by open addressing. */
  private slots: Int32Array;
  private valuesUsed = 1;
  private slotsUsed = 0;
  private readonly rows: (Row | undefined)[];

  constructor(numbers: readonly number[]) {
    shared ??= { values: new Float64Array(SHARED_LENGTH), slots: new Int32Array(SHARED_LENGTH) };
    this.values = shared.values;
    this.slots = shared.slots;
    this.subsets = new Subsets(numbers);
    this.rows = new Array(this.subsets.all + 1);
  }

  row(subset: Subset): Row {
    return this.rows[subset] ?? this.buildRow(subset);
  }

  /** The place of a value in `values`, or 0 if the row lacks it. */
  indexOf(row: Row, value: number): number {
    return this.slots[this.slotFor(row, value)]!;
  }

  /** How many pairs of values the last step of a subset could combine. Builds the rows that hold them. */
  pairCount(subset: Subset): number {
    let pairs = 0;
    for (const { small, large } of this.subsets.splits(subset))
      pairs += lengthOf(this.row(small)) * lengthOf(this.row(large));
    return pairs;
  }

  private slotFor({ firstSlot, slotMask }: Row, value: number): number {
    const { slots, values } = this;
    for (let probe = Math.imul(value, 0x9e3779b1) >>> 8; ; probe++) {
      const slot = firstSlot + (probe & slotMask);
      const index = slots[slot]!;
      if (index === 0 || values[index] === value) return slot;
    }
  }

  private buildRow(subset: Subset): Row {
    const row = this.emptyRow(OPERATORS.length * this.pairCount(subset) + 1);
    if (sizeOf(subset) === 1) this.add(row, this.subsets.tile(subset));
    for (const { small, large } of this.subsets.splits(subset))
      this.addResults(row, this.row(small), this.row(large));
    this.valuesUsed = row.end;
    this.rows[subset] = row;
    return row;
  }

  private emptyRow(capacity: number): Row {
    const { valuesUsed: start, slotsUsed: firstSlot } = this;
    const slotCount = 1 << (32 - Math.clz32(capacity));
    this.slotsUsed += slotCount;
    if (start + capacity > this.values.length) {
      this.values = copyInto(new Float64Array(2 * (start + capacity)), this.values);
    }
    if (this.slotsUsed > this.slots.length) {
      this.slots = copyInto(new Int32Array(2 * this.slotsUsed), this.slots);
    }
    this.slots.fill(0, firstSlot, this.slotsUsed);
    return { start, end: start, firstSlot, slotMask: slotCount - 1 };
  }

  private addResults(row: Row, first: Row, second: Row): void {
    const { values } = this;
    for (let i = first.start; i < first.end; i++) {
      const a = values[i]!;
      for (let j = second.start; j < second.end; j++) {
        const b = values[j]!;
        const quotient = a > b ? a / b : b / a;
        if (a + b <= Number.MAX_SAFE_INTEGER) this.add(row, a + b);
        if (a !== b) this.add(row, Math.abs(a - b));
        if (a * b <= Number.MAX_SAFE_INTEGER) this.add(row, a * b);
        if (isWhole(quotient)) this.add(row, quotient);
      }
    }
  }

  private add(row: Row, value: number): void {
    const slot = this.slotFor(row, value);
    if (this.slots[slot] !== 0) return;
    this.slots[slot] = row.end;
    this.values[row.end++] = value;
  }
}

/** Much faster than `%` on doubles, and exact: a quotient of safe integers never rounds to a whole number. */
export function isWhole(quotient: number): boolean {
  return Math.floor(quotient) === quotient;
}

function lengthOf({ start, end }: Row): number {
  return end - start;
}

function copyInto<Items extends Float64Array | Int32Array>(larger: Items, items: Items): Items {
  larger.set(items);
  return larger;
}
