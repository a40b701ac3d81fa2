import { OPERATORS, type Operator } from '../arithmetic.ts';
import type { Options } from '../types.ts';
import { Filter } from './filter.ts';
import { type Allowed, type Span, writeResults } from './row.ts';
import { type Split, type Subset, Subsets, sizeOf } from './subsets.ts';

/** Enough for six television tiles. Larger puzzles grow their own array and let it go. */
const SHARED_LENGTH = 1 << 16;

/** Allocating takes longer than a typical search, so each table overwrites the memory of the one before. */
let sharedValues: Float64Array | undefined;

/**
 * For each subset, a row of values made by using all of its tiles, worked out on first request.
 * Only the newest table is valid.
 */
export abstract class SubsetTable<Row extends Span = Span> {
  readonly subsets: Subsets;
  readonly ops: readonly Operator[];
  readonly allowed: Allowed;
  /** All rows, end to end from index 1. Any request may replace the array with a larger one. */
  values: Float64Array;
  /** How much of `values` the rows built so far take up. */
  size = 1;
  readonly filter: Filter;
  private readonly rows: (Row | undefined)[];

  constructor(numbers: readonly number[], { ops = OPERATORS }: Options) {
    const has = (op: Operator): number => +ops.includes(op);
    this.ops = OPERATORS.filter(has);
    this.allowed = { add: has('+'), subtract: has('-'), multiply: has('*'), divide: has('/') };
    sharedValues ??= new Float64Array(SHARED_LENGTH);
    this.values = sharedValues;
    this.subsets = new Subsets(numbers);
    this.rows = new Array(this.subsets.all + 1);
    this.filter = new Filter(this);
  }

  row(subset: Subset): Row {
    return this.rows[subset] ?? this.buildRow(subset);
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
    const start = this.size;
    if (start + room >= this.values.length) {
      const larger = new Float64Array(2 * (start + room));
      larger.set(this.values.subarray(0, start));
      this.values = larger;
    }
    let end = start;
    for (const { small, large } of splits)
      end = writeResults(this.values, this.row(small), this.row(large), end, this.allowed);
    return { start, end };
  }

  /** Closes up the results of some splits, in place, over those that are not worth keeping. */
  protected abstract toRow(results: Span, splits: Split[]): Row;

  private buildRow(subset: Subset): Row {
    const splits = this.subsets.splits(subset);
    const results = this.results(splits);
    if (sizeOf(subset) === 1) this.values[results.end++] = this.subsets.tile(subset);
    const row = this.toRow(results, splits);
    this.size = row.end;
    this.rows[subset] = row;
    return row;
  }
}

export function lengthOf({ start, end }: Span): number {
  return end - start;
}
