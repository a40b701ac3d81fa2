import { ok, type Result, refuse } from '../../core/result.ts';
import { givenFirst, isFamilyFirst } from '../names.ts';
import { layoutOf, nameColumnsOf } from './columns.ts';
import type { Table } from './table.ts';
import { isGender, isRemark } from './words.ts';

/** `name` is in the order in which it is said. `cells` are the whole row, addresses too. */
export type Pupil = { name: string; cells: string[] };

/** `columns` means that the teacher has to say which hold the name. */
export type ListProblem = 'columns' | 'oneRow' | 'noNames';

const BARE_NUMBERS = /^(\d+ )+(?=\S)/;
/** A single letter counts only in brackets, since “Emma F” has an initial. */
const LAST_WORD = /( [-–])? (\p{L}{3,}|[男女])$| ?\((\p{L}+)\)$/u;

/** The people in a table. `columns` are those of the name, in its order, if the teacher chose them. */
export function readClassList(table: Table, columns?: number[]): Result<Pupil[], ListProblem> {
  const layout = layoutOf(table);
  if (layout.rows.length === 0) return layout.isHeaded ? refuse('noNames') : ok([]);
  if (layout.columns.length === 0) return refuse('noNames');
  const chosen = columns
    ? columns.flatMap((index) => layout.columns.filter((column) => column.index === index))
    : nameColumnsOf(layout);
  if (!chosen?.length) return refuse(layout.rows.length === 1 && !layout.isHeaded ? 'oneRow' : 'columns');

  const written = layout.rows.map((_, row) => chosen.map(({ texts }) => texts[row] ?? '').filter(Boolean));
  const names = withoutClutter(written.map((parts) => joined(parts, columns === undefined)));
  // Among lines without one, the comma of “Ali, Can” is a team's.
  const isRegister = !layout.isPlain || names.filter((name) => name.includes(',')).length * 2 >= names.length;
  const said = isRegister ? names.map(givenFirst) : names;
  const pupils = layout.rows
    .map((cells, row) => ({ name: said[row] ?? '', cells }))
    .filter(({ name }) => (layout.isPlain ? name !== '' : /\p{L}/u.test(name) && !isRemark(name)));
  return pupils.length > 0 ? ok(pupils) : refuse('noNames');
}

function joined(parts: string[], isGivenFirst: boolean): string {
  if (parts.length < 2) return parts.join('');
  if (!parts.every(isFamilyFirst)) return parts.map(givenFirst).join(' ');
  return (isGivenFirst ? [...parts].reverse() : parts).join('');
}

/** Text copied from a PDF has no columns. “3 Musketeers” is a team, unless every line is numbered so. */
function withoutClutter(names: string[]): string[] {
  const isOnEvery = (fits: (name: string) => boolean): boolean => names.length > 1 && names.every(fits);
  const isNumbered = isOnEvery((name) => BARE_NUMBERS.test(name));
  const isGendered = isOnEvery((name) => isGender(name.match(LAST_WORD)?.[0] ?? ''));
  return names
    .map((name) => (isNumbered ? name.replace(BARE_NUMBERS, '') : name))
    .map((name) => (isGendered ? name.replace(LAST_WORD, '') : name));
}
