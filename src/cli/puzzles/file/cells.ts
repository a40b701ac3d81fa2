import Papa from 'papaparse';
import { splitList } from '../../../solver/dealing/read-deal.ts';
import { narrow } from '../../../solver/expression/tokens.ts';

/** The likeliest come first: a line with semicolons may use commas inside its cells, but not the reverse. */
const DELIMITERS = ['\t', ';', '|', ',', '、'];

/** `1 250` in a cell may be one number or two, so it is passed on whole, to be refused. */
const THOUSANDS = /^\d{1,3}(\s\d{3}){1,8}$/;

/** Three numbers or more, or any in square brackets. Two bare ones may be a decimal, such as `2,5`. */
const LIST = /^(?:[[(]?\s*\d+(?:[\s,;、]+\d+){2,99}\s*[\])]?|\[[\d\s,;]+\])$/;

/** The `cells` end with the last that is not empty; the `width` counts all. A space delimits if nothing else does. */
export type Row = { cells: string[]; width: number; delimiter: string };

/** `Papa.parse` sets itself up anew for each call, which takes longer than to solve a puzzle. */
const PARSERS = new Map(
  [...DELIMITERS, ' '].map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: '\n' })]),
);

/** A header's delimiter holds for its rows, whatever their notes contain. */
export function rowOf(line: string, header?: Row): Row {
  const text = line.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  if (header && header.delimiter !== ' ' && text.includes(header.delimiter)) {
    const row = split(text, header.delimiter);
    if (row.cells.length <= header.cells.length) return row;
  }
  // Python writes a hand as (1, 1, 4, 6).
  const plain = narrow(text).replace(/^\(([\d\s,]+)\)\s*$/, '$1');
  return split(plain, delimiterOf(plain));
}

export function delimiterOf(text: string): string {
  const unquoted = text.replace(/"[^"]*("|$)/g, '"').trim();
  return DELIMITERS.find((delimiter) => unquoted.includes(delimiter)) ?? ' ';
}

function split(text: string, delimiter: string): Row {
  const spaced = delimiter === ' ' ? text.trim().replace(/[^\S\n]+/g, ' ') : text;
  const cells = (/["'\n]/.test(spaced) ? parsed(spaced, delimiter) : spaced.split(delimiter)).map((cell) =>
    cell.trim(),
  );
  return { cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), width: cells.length, delimiter };
}

function parsed(text: string, delimiter: string): string[] {
  const cells: string[] = PARSERS.get(delimiter)?.parse(text, 0, false).data[0] ?? [];
  // Quotes that follow a space are left by the parser.
  return cells.map((cell) => cell.replace(/^\s*(["'])(.*)\1\s*$/, '$2'));
}

export const isNumeric = (text: string): boolean => /^[-+[]?\d[\d\s,.\]]*$/.test(text);
export const isList = (cell = ''): boolean => LIST.test(cell);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values in a cell that may be one of several with numbers. */
export function valuesIn(cell: string): string[] {
  if (THOUSANDS.test(cell)) return [cell];
  return isList(cell) ? listIn(cell) : (cell.replace(/^\[|\]$/g, '').match(/\S+/g) ?? []);
}

/** The values in a cell that holds all the numbers. */
export function listIn(cell: string): string[] {
  return splitList(cell.replace(/^\((.*)\)$/, '$1'));
}

export function valueAt(row: unknown, path: readonly (string | number)[]): unknown {
  let value = row;
  for (const key of path)
    value = value instanceof Object ? (value as Record<string, unknown>)[key] : undefined;
  return value;
}

/** A value of a record as a cell would hold it, unless it has more structure than a list. */
export function textOf(value: unknown, separator = ' '): string | undefined {
  if (!(value instanceof Object)) return String(value ?? '').trim();
  if (!Array.isArray(value) || value.some((item) => item instanceof Object)) return undefined;
  const items = value.map(String).join(separator);
  return separator === ' ' ? `[${items}]` : items;
}
