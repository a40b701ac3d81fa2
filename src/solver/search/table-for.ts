import type { Options } from '../types.ts';
import { LeanTable } from './lean-table.ts';
import type { SubsetTable } from './subset-table.ts';
import { ValueTable } from './value-table.ts';

/** The quickest table that loses no best answer: only `useAll` needs a value that fewer tiles can make. */
export function tableFor(numbers: readonly number[], options: Options): SubsetTable {
  return new (options.useAll ? ValueTable : LeanTable)(numbers, options);
}
