import { OPERATORS } from '../arithmetic.ts';
import { LIMITS, requireNumbers, requireOptions, requireRange } from '../limits.ts';
import type { Options, Range } from '../types.ts';
import { emptyMarks, MARK_LIMIT, type Marks, markResults, markValues } from './marks.ts';
import { MissingTargets } from './missing-targets.ts';
import { lengthOf, type SubsetTable, tableFor } from './subset-table.ts';
import { type Split, type Subset, sizeOf } from './subsets.ts';

/** The targets in the range that have an exact solution, in ascending order. */
export function reachable(numbers: readonly number[], range: Range, options: Options = {}): number[] {
  requireNumbers(numbers, LIMITS.count);
  requireRange(range, LIMITS.target);
  requireOptions(options);
  // The work grows with the range, so the part of it that no result could reach is left out.
  const max = Math.min(range.max, ceilingOf(numbers, options));
  if (max < range.min) return [];
  const table = tableFor(numbers, options);
  const { subsets } = table;

  // Subsets that lack one tile at most are left to the splits.
  const largestRow = Math.max(numbers.length - 2, 1);
  let marks = emptyMarks();
  for (const group of subsets.usable(options)) {
    for (const subset of group) if (sizeOf(subset) <= largestRow) markRow(marks, table, subset);
  }
  const missing = new MissingTargets({ min: range.min, max }, marks);

  // Splits with a lone tile make the most targets, so they go first.
  const splits = subsets.splits(subsets.all);
  const forward: Split[] = [];
  for (const split of [...splits.filter(hasLoneTile), ...splits.filter((split) => !hasLoneTile(split))]) {
    if (missing.count === 0) return missing.reached();
    if (isQuickerBackward(table, split, missing)) workBack(table, split, missing, options);
    else forward.push(split);
  }

  marks = emptyMarks();
  for (const split of forward) {
    markSteps(marks, table, split);
    if (hasLoneTile(split) && !options.useAll) markRow(marks, table, split.large);
  }
  missing.dropMarked(marks);
  return missing.reached();
}

/** No result is larger. A 1 adds more than it multiplies, so it counts as a 2. */
function ceilingOf(numbers: readonly number[], { ops = OPERATORS }: Options): number {
  return ops.includes('*')
    ? numbers.reduce((product, number) => product * Math.max(number, 2), 1)
    : numbers.reduce((sum, number) => sum + number);
}

function hasLoneTile({ small }: Split): boolean {
  return sizeOf(small) === 1;
}

/** Whether the targets are few beside the large part's values, and every operand that they need has a place. */
function isQuickerBackward(table: SubsetTable, split: Split, missing: MissingTargets): boolean {
  const mostTargets = hasLoneTile(split)
    ? OPERATORS.length * table.pairCount(table.subsets.splits(split.large))
    : lengthOf(table.row(split.large)) / 2;
  if (missing.count >= mostTargets) return false;
  const { start, end } = table.row(split.small);
  const largestOperand = MARK_LIMIT / (missing.largest() + 1) - 1;
  for (let index = start; index < end; index++) if (table.values[index]! > largestOperand) return false;
  return true;
}

/** Drops the targets that a split of all the tiles makes, by looking up the operands that they need. */
function workBack(table: SubsetTable, split: Split, missing: MissingTargets, { useAll }: Options): void {
  const marks = emptyMarks();
  if (hasLoneTile(split)) {
    // Such a row would be among the largest, and no other is built from it.
    for (const part of table.subsets.splits(split.large)) markSteps(marks, table, part);
    if (!useAll) missing.dropMarked(marks);
  } else {
    markRow(marks, table, split.large);
  }
  const { start, end } = table.row(split.small);
  for (let index = start; index < end; index++)
    missing.dropMadeWith(table.values[index]!, marks, table.allowed);
}

function markRow(marks: Marks, table: SubsetTable, subset: Subset): void {
  const row = table.row(subset);
  markValues(marks, table.values, row);
}

function markSteps(marks: Marks, table: SubsetTable, { small, large }: Split): void {
  const first = table.row(small);
  const second = table.row(large);
  markResults(marks, table.values, first, second, table.allowed);
}
