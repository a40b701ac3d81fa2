import { sameName } from '../../../core/text.ts';
import { LIMITS } from '../../../solver/limits.ts';
import { namesFlagged, type Wanted } from '../puzzle.ts';
import { isList, isNumeric, type Row } from './cells.ts';
import { roleOf } from './names.ts';

/** A line of names is a header for `sure` if it has the target's or a flag's. Else it `may` be a title. */
export function isHeader({ cells, delimiter }: Row, wanted: Wanted): 'sure' | 'may' | undefined {
  // Columns may be numbered 1 to 8, but "25, 50, target, 952" is a puzzle gone wrong.
  if (cells.some((cell) => Number(cell) > LIMITS.count || isList(cell)) || cells.every(isNumeric)) return;
  const flags = namesFlagged(wanted).filter((name) => !isNumeric(name));
  const roles = cells.map((cell) => (flags.some((name) => sameName(name, cell)) ? 'flagged' : roleOf(cell)));
  const words = delimiter === ' ' ? roles.filter((role) => !role || role === 'puzzle').length : 0;
  // "Find the target number" is a title, though "x y extra target" and "target one two" are not.
  const isNames =
    roles[0] === 'target' ||
    2 * words < roles.length - 1 ||
    roles.filter((role) => role === 'tile').length > 1;
  if (words > 0) return isNames ? 'may' : undefined;
  if (roles.includes('flagged')) return 'sure';
  if (cells.length < 2 || roles.every((role) => role === 'label' || role === 'target')) return;
  const namesAll = wanted.target && delimiter !== ' ' && roles.every(Boolean) && !cells.some(isNumeric);
  return roles.includes('target') || roles[0] === 'id' || namesAll ? 'sure' : 'may';
}

/** A row may leave out its last notes, if it has a list where a column is named for one. */
export function fitsUnder({ cells: names }: Row, { cells, width }: Row): boolean {
  const isNamedList = (name: string, at: number): boolean =>
    at + names.length > 2 && ['numbers', 'puzzle'].includes(roleOf(name) ?? '') && isList(cells[at]);
  return cells.length <= names.length && (width >= names.length || names.some(isNamedList));
}
