// Which rows of a table are people, and what its columns hold.
import { printable } from '../../core/text.ts';
import { NUMBERING, type Table } from './table.ts';
import { isClass, isGender, isNameHeading, isRemark, isWords, type Role, roleOf } from './words.ts';

/** `texts` has one entry for each of the list's rows, with no numbering or email address. */
export type Column = { index: number; heading: string; role?: Role; texts: string[] };
/** `columns` are those that could be a name's, and so may be shown. */
export type Layout = { rows: Table; columns: Column[]; isPlain: boolean; isHeaded: boolean };

/** How far down the headings may be, below titles. */
const TITLE_ROWS = 15;
const EMAIL = /[<([]?[^\s<([@]+@[^\s@]+\.[^\s@]+/g;

export function layoutOf(table: Table): Layout {
  const all = table.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  const isPlain = all.every((row) => filled(row).length === 1);
  const at = isPlain ? plainHeadingAt(all) : headingAt(all);
  const headings = all[at] ?? [];
  const isStray = (row: string[]): boolean =>
    isRemark(filled(row)[0] ?? '') ||
    // The headings again, on a later page.
    (at >= 0 && row.join() === headings.join()) ||
    (!isPlain && filled(row).length === 1 && /[\d:]/.test(row.join('')));
  const rows = all.slice(at + 1).filter((row) => !isStray(row));
  if (isCaption(rows)) rows.shift();
  const width = isPlain ? 1 : rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, index): Column => {
    const heading = textOf(headings[index] ?? '');
    const texts = rows.map((row) => textOf(isPlain ? row.join('') : (row[index] ?? '')));
    return { index, heading, role: roleOf(heading), texts };
  });
  return { rows, columns: isPlain ? columns : columns.filter(mayBeShown), isPlain, isHeaded: at >= 0 };
}

/** The columns of a name, in the order given name, family name. None where that would be a guess. */
export function nameColumnsOf({ columns, isPlain, isHeaded }: Layout): Column[] | undefined {
  if (isPlain) return columns;
  if (!isHeaded) {
    const [only, ...others] = columns.filter(({ texts }) => isMostly(texts, isWords));
    const areDistinct = only && new Set(only.texts).size > only.texts.length / 2;
    return areDistinct && others.length === 0 && !isMostly(only.texts, isClass) ? [only] : undefined;
  }
  const headed = (role: Role): Column[] => columns.filter((column) => column.role === role);
  const [names, given, family] = [headed('name'), headed('given'), headed('family')];
  // A second column of the same heading may be a parent's.
  if (given.length > 1 || family.length > 1) return undefined;
  if (given.length === 1 && family.length === 1) return [...given, ...family];
  const [name, ...more] = names.length > 0 ? names : given;
  if (!name || more.length > 0) return undefined;
  // Beside “Surname”, “Name” is the given name, unless it has the surname in it.
  const lacks = ({ texts }: Column): boolean =>
    !texts.every((surname, row) => name.texts[row]?.includes(surname));
  return [name, ...family.filter(lacks)];
}

/** The row with the most headings that we know, or else a first row of words over numbers. */
function headingAt(rows: Table): number {
  const scores = rows.slice(0, TITLE_ROWS).map((row) => {
    // “Student” or “No” is a value if other rows have it too.
    const others = rows.filter((other) => other.join() !== row.join());
    const known = row.filter((cell, at) => roleOf(cell) && !others.some((other) => other[at] === cell));
    if (known.some(isNameHeading)) return known.length + 1;
    return filled(row).every(isWords) && known.length > filled(row).length / 2 ? known.length : 0;
  });
  const best = Math.max(0, ...scores);
  if (best > 1) return scores.indexOf(best);
  const [first = [], ...below] = rows.filter((row) => filled(row).length > 1);
  const isHeading = (cell: string, at: number): boolean =>
    roleOf(cell) === 'private' || (isWords(cell) && below.every((row) => /[\d@]/.test(row[at] ?? '')));
  const isOverNumbers = below.length > 0 && first.some(isHeading) && !/\d\d|@/.test(first.join());
  return isOverNumbers ? rows.indexOf(first) : -1;
}

/** In a list of one name a line, the last line that comes before the names. */
function plainHeadingAt(rows: Table): number {
  const lines = rows.slice(0, TITLE_ROWS).map((row) => row.join(''));
  const isHeading = (line: string, index: number): boolean => {
    // “Students” may be a team, playing the teachers.
    if (/^\S+(s|l[ae]r)$/i.test(line) && !/name|isim/i.test(line))
      return isNameHeading(line) && index === 0 && lines.length > 2;
    // Text copied from a PDF has all its headings in one cell.
    const known = line.split(' ').filter(roleOf);
    return index < 4 && (isNameHeading(line) || (known.length > 2 && known.some(isNameHeading)));
  };
  const at = lines.findIndex(isHeading);
  if (at >= 0 && rows.length > 1) return at;
  // “Class 7B” is a title over pupils, and a team among other classes.
  const [first = '', ...rest] = lines.filter((line) => !isRemark(line));
  const isTitle =
    isClass(first) && rest.length > 1 && !rest.some((line) => isClass(line) || /\d\S?$/.test(line));
  return isTitle ? lines.indexOf(first) : -1;
}

/** A first row of one cell over full rows is a title, or a gradebook's row of possible points. */
function isCaption([first = [], ...rest]: Table): boolean {
  return filled(first).length === 1 && rest.length > 1 && rest.every((row) => filled(row).length > 2);
}

function mayBeShown({ role, texts }: Column): boolean {
  const isText = (text: string): boolean => /\p{L}/u.test(text) && !text.includes('@');
  return role !== 'private' && isMostly(texts, isText) && !isMostly(texts, isGender);
}

function isMostly(texts: string[], fits: (text: string) => boolean): boolean {
  return filled(texts).filter(fits).length > filled(texts).length / 2;
}

function filled(cells: string[]): string[] {
  return cells.filter(Boolean);
}

function tidy(cell: string): string {
  const spaced = cell.normalize('NFKC').replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '');
  return printable(spaced.replace(/\s+/g, ' ').trim());
}

function textOf(cell: string): string {
  const text = cell.includes('@') ? cell.replace(EMAIL, '').replace(/^[\s"]+|[\s",;:–-]+$/g, '') : cell;
  return text.replace(NUMBERING, '');
}
