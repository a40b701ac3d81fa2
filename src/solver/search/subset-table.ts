import { OPERATORS, type Operator } from '../arithmetic.ts';
import type { Options } from '../types.ts';
import { Filter } from './filter.ts';
import { type Allowed, type Span, writeResults } from './row.ts';
import { emptySieve, remember, sift } from './sieve.ts';
import { type Split, type Subset, Subsets, sizeOf } from './subsets.ts';

/** Enough for six television tiles. Larger puzzles grow their own array and let it go. */
const SHARED_LENGTH = 1 << 16;

/** Allocating takes longer than a typical search, so each table overwrites the memory of the one before. */
let sharedValues: Float64Array | undefined;

/**
 * For each subset, a row of values made by using all of its tiles, worked out on first request.
 * Only the newest table is valid.
 */
export class SubsetTable {
  readonly subsets: Subsets;
  readonly allowed: Allowed;
  /** All rows, end to end from index 1. Any request may replace the array with a larger one. */
  values: Float64Array;
  /** How much of `values` the rows built so far take up. */
  private size = 1;
  readonly filter: Filter;
  private readonly rows: (Span | undefined)[];

  /** A `lean` table's rows leave out most values that fewer of their tiles can make, and may hold a few twice. */
  constructor(
    numbers: readonly number[],
    { ops = OPERATORS }: Options,
    private readonly lean = false,
  ) {
    const has = (op: Operator): number => +ops.includes(op);
    this.allowed = { add: has('+'), subtract: has('-'), multiply: has('*'), divide: has('/') };
    sharedValues ??= new Float64Array(SHARED_LENGTH);
    this.values = sharedValues;
    this.subsets = new Subsets(numbers);
    this.rows = new Array(this.subsets.all + 1);
    this.filter = new Filter(this);
  }

  row(subset: Subset): Span {
    return this.rows[subset] ?? this.buildRow(subset);
  }

  /** How many pairs of values the splits offer to a last step. Builds the rows that hold them. */
  pairCount(splits: readonly Split[]): number {
    let pairs = 0;
    for (const { small, large } of splits) pairs += lengthOf(this.row(small)) * lengthOf(this.row(large));
    return pairs;
  }

  /** The results of those last steps, repeats and unsafe integers included. */
  private results(splits: readonly Split[]): Span {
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

  private buildRow(subset: Subset): Span {
    const splits = this.subsets.splits(subset);
    const results = this.results(splits);
    if (sizeOf(subset) === 1) this.values[results.end++] = this.subsets.tile(subset);
    const sieve = emptySieve(lengthOf(results));
    if (this.lean) {
      for (const { small, large } of splits) {
        remember(this.values, this.row(small), sieve);
        remember(this.values, this.row(large), sieve);
      }
    }
    const row = { start: results.start, end: sift(this.values, results, sieve, !this.lean) };
    this.size = row.end;
    this.rows[subset] = row;
    return row;
  }
}

/** The quickest table that loses no best answer: only `useAll` needs a value that fewer tiles can make. */
export function tableFor(numbers: readonly number[], options: Options): SubsetTable {
  return new SubsetTable(numbers, options, !options.useAll);
}

export function lengthOf({ start, end }: Span): number {
  return end - start;
}
