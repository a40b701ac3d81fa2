import Papa from 'papaparse';
import { partsOf } from '../names.ts';
import { isClass, isGender, isNameHeading, isWords, roleOf } from './words.ts';

export type Table = string[][];

/** In order of preference, since a comma may also be a name's own. */
const SEPARATORS = ['\t', ';', '|', ','];
/** One odd line, such as a title, does not decide what the others are. */
const MOSTLY = 0.7;
/** How a line begins in a numbered or bulleted list. */
export const NUMBERING = /^(?:\(?\d+\s*(?:[.):、]|-(?=\s|$))|[-–•*·])\s*/;

/** The rows of a list that was typed, pasted or saved as text. */
export function tableOfText(written: string): Table {
  // Fixed-width exports leave NULs, and chat programs the stars of bold text.
  const text = written
    .replace(/^\ufeff|\0|\*\*/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/，/g, ', ')
    .normalize('NFKC')
    // A mail program copies its recipients as one line.
    .replace(/(@[^\s<>]+>)[,;] (?=[^\n<]+<)/g, '$1\n');
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const delimiter = separatorOf(lines);
  if (delimiter === ',' && areNames(lines))
    return lines.map((line) => [line.trim().replace(/^"(.*)"$/, '$1')]);
  // A quote that never closes is somebody's nickname, and would swallow the rows below it.
  const parsed = Papa.parse<string[]>(text.replace(/([,;]) +"/g, '$1"'), {
    delimiter,
    skipEmptyLines: 'greedy',
  });
  const rows = parsed.errors.length > 0 ? lines.map((line) => line.split(delimiter)) : parsed.data;
  return (delimiter === ',' ? withNamesWhole(rows) : rows).map((row) => row.map((cell) => cell.trim()));
}

/** The library's own guess takes the comma of “Hale, Nora” over a semicolon, and is misled by a title. */
function separatorOf(lines: string[]): string {
  const splitsMost = (delimiter: string): boolean => {
    const rows = Papa.parse<string[]>(lines.join('\n'), { delimiter }).data;
    return rows.filter((row) => row.filter(Boolean).length > 1).length > rows.length / 3;
  };
  return SEPARATORS.find(splitsMost) ?? (lines.some((line) => line.includes('\t')) ? '\t' : ',');
}

/** Whether the commas are those of “Hale, Nora”, or of a team, and so part no columns. */
function areNames(lines: string[]): boolean {
  const split = lines
    .filter((line) => line.includes(','))
    .map((line) =>
      line
        .replace(/\s*<.*>/, '')
        .replace(NUMBERING, '')
        .replace(/^\d+ /, ''),
    );
  if (split.some((line) => /,\S/.test(line))) return false;
  const rows = split.map((line) => line.split(',').map((part) => part.trim()));
  const isHeading = (row: string[]): boolean => row.every(roleOf) || row.some(isNameHeading);
  if (rows.some(isHeading) || split.some((line) => line.includes('@'))) return false;
  if (rows.length < lines.length / 2) return rows.every((row) => !row.some(isGender));
  const isName = (part: string): boolean => isWords(part) && !isGender(part) && !isClass(part);
  const named = rows.filter((row) => row.every(isName) && !partsOf(row.join()).name.includes(','));
  if (named.length < rows.length * MOSTLY) return false;
  // Whole names before the comma, or the same few words after it, may be pupils and their houses.
  const isRepeated = new Set(rows.map((row) => row[1])).size <= rows.length / 2;
  const areWhole = rows.every(([first = '']) => /\S \S|^\p{Script=Han}{3}/u.test(partsOf(first).name));
  return rows.length < 2 || !(isRepeated || areWhole);
}

/** In `501,Hale, Nora` under two headings, the second comma is the name's. */
function withNamesWhole(rows: Table): Table {
  const heading = rows.find((row) => row.length > 1 && row.some(roleOf));
  if (!heading || heading.some((cell) => cell.startsWith(' '))) return rows;
  return rows.map((row) => {
    if (row.length <= heading.length) return row;
    const cells: string[] = [];
    for (const cell of row)
      cells.push(cell.startsWith(' ') && cells.length > 0 ? `${cells.pop()},${cell}` : cell);
    return cells;
  });
}
