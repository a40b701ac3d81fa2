import { LIMITS } from '../../../solver/limits.ts';
import { isList, isNumeric, type Row } from './cells.ts';
import type { Wanted } from './fields.ts';
import { roleOf } from './names.ts';

export type Header = Row & {
  /** It may be a title instead, and counts only if the first puzzle fits under it. */
  doubtful: boolean;
};

/** Reads a line as column names, if it could be that. */
export function readHeader(row: Row, { targetGiven }: Wanted): Header | undefined {
  const { cells, delimiter } = row;
  // Columns may be numbered 1 to 8, but "25, 50, target, 952" is a puzzle gone wrong.
  if (cells.length < 2 || cells.some((cell) => Number(cell) > LIMITS.count || isList(cell))) return undefined;
  if (cells.every(isNumeric)) return undefined;
  const roles = cells.map(roleOf);
  const hasTarget = roles.includes('target');
  const words = roles.filter((role) => role === 'unknown' || role === 'puzzle').length;
  const isProse = delimiter === ' ' && words > 0;
  // "Find the target number" is a title, though "x y extra target" and "target one two" are not.
  if (isProse && roles[0] !== 'target' && 2 * words >= roles.length - 1) return undefined;
  const others = roles.filter((role) => role !== 'label' && role !== 'target');
  if (others.length === 0 || (isProse && !hasTarget)) return undefined;
  const namesAll = targetGiven && delimiter !== ' ' && !roles.includes('unknown') && !cells.some(isNumeric);
  return { ...row, doubtful: isProse || !(hasTarget || namesAll) };
}

/** A row may leave its last notes empty, if its numbers are plainly under their name. */
export function fitsUnder({ cells: names }: Header, cells: string[]): boolean {
  const isNamedList = (name: string, column: number): boolean =>
    column + names.length > 2 && ['tiles', 'puzzle'].includes(roleOf(name)) && isList(cells[column] ?? '');
  return cells.length === names.length || (cells.length < names.length && names.some(isNamedList));
}
