import Papa from 'papaparse';
import { narrow } from '../../solver/expression/tokens.ts';

/** The likeliest come first: a line with semicolons may use commas inside its cells, but not the reverse. */
const DELIMITERS = ['\t', ';', '|', ',', '、'];

/** Finds the sign between the numbers and the target in `25 50 75 → 952`. */
const ARROW = /^[\d\s,;[\]]+(->|=>|=|→)\s*\d+$/;

/** Without its trailing empty cells. `spaced` if nothing but spaces divides it. */
export type Cells = { cells: string[]; spaced: boolean };

export function cellsOf(line: string): Cells {
  const text = narrow(line).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const delimiter = delimiterOf(text.replace(/"[^"]*"/g, '"').trim());
  const cells = split(delimiter ? text : text.trim().replace(/\s+/g, ' '), delimiter ?? ' ').map((cell) =>
    // Quotes that follow a space are left by the parser.
    cell
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
      .trim(),
  );
  return { cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), spaced: !delimiter };
}

function delimiterOf(unquoted: string): string | undefined {
  return ARROW.exec(unquoted)?.[1] ?? DELIMITERS.find((delimiter) => unquoted.includes(delimiter));
}

function split(text: string, delimiter: string): string[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? [];
}
