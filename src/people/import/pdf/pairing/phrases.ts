// Turns a document's runs into phrases, and its pages into one long strip.
import { isNameHeading } from '../../../lists/words.ts';
import {
  type Box,
  gapAcross,
  heightOf,
  type Picture,
  type Placed,
  type Run,
  rowsOf,
  shareColumn,
  shareRow,
  union,
} from './boxes.ts';
import { type Role, roleOf, wordsOf } from './words.ts';

/** Words that stand together on a line. `words` is empty if they could not be a name. */
export type Phrase = Run & { words: string; role: Role | undefined };
export type Strip = { pictures: Picture[]; phrases: Phrase[] };

/** What is left between the last line of one page and the first of the next. */
const PAGE_GAP = 4;
const ONE_CHARACTER = /^\p{sc=Han}$/u;

/** In a strip, a caption that a page break has parted from its photo is next to it again. */
export function stripOf(pictures: Picture[], runs: Run[]): Strip {
  const rows = rowsOf(runs).map(phrasesIn);
  const phrases = withoutMargins(underHeadings(rows, pictures), pictures);
  const all = [...pictures, ...phrases];
  const shifts = new Map<number, number>();
  let end = 0;
  for (const page of [...new Set(all.map(({ page }) => page))].sort((a, b) => a - b)) {
    const content = union(all.filter((item) => item.page === page));
    shifts.set(page, end - content.top);
    end += heightOf(content) + PAGE_GAP;
  }
  const shifted = <Item extends Placed>(item: Item): Item => {
    const shift = shifts.get(item.page) ?? 0;
    return { ...item, top: item.top + shift, bottom: item.bottom + shift };
  };
  return { pictures: pictures.map(shifted), phrases: phrases.map(shifted) };
}

function phrasesIn(row: Run[]): Phrase[] {
  const merged: Run[] = [];
  for (const run of row) {
    const last = merged.at(-1);
    const gap = last ? gapAcross(last, run) / heightOf(run) : 0;
    // Some programs make type bold by printing it twice.
    if (last?.text.endsWith(run.text) && Math.abs(last.right - run.right) < 1) continue;
    if (!last || gap > widestSpace(last, run)) merged.push({ ...run });
    else Object.assign(last, { right: run.right, text: last.text + (gap > 0.12 ? ' ' : '') + run.text });
  }
  return merged.map((run) => {
    const label = /^(.*):/.exec(run.text)?.[1];
    return { ...run, words: wordsOf(run.text), role: label === undefined ? undefined : roleOf(label) };
  });
}

/** In heights of the type. */
function widestSpace(before: Run, after: Run): number {
  if (before.text.endsWith(':') && !after.text.includes(':')) return 8;
  // Chinese names of two characters are spread to the width of three.
  return ONE_CHARACTER.test(before.text) && ONE_CHARACTER.test(after.text) ? 1.2 : 0.5;
}

/** Gives the cells of a table the roles that its headings name, and leaves the headings out. */
function underHeadings(rows: Phrase[][], pictures: Picture[]): Phrase[] {
  const isHeadings = (row: Phrase[]): boolean =>
    row.some(({ text }) => isNameHeading(text)) &&
    !pictures.some(({ page, top }) => row.some((cell) => cell.page === page && cell.top > top));
  const headings = rows.find(isHeadings);
  if (!headings) return rows.flat();
  const cells = rows
    .slice(rows.indexOf(headings))
    .filter((row) => !isHeadings(row))
    .flat();
  const isInTable = (cell: Phrase): boolean =>
    pictures.some((picture) => picture.page === cell.page && shareRow(picture, cell));
  const columns = columnsOf([...pictures, ...cells.filter(isInTable)]);
  // Short cells may lie wholly to one side of a centred heading, so columns are counted off where that is possible.
  const areCountedOff =
    columns.length === headings.length &&
    columns.every((column, place) =>
      headings.every((heading, at) => at === place || !shareColumn(heading, column)),
    );
  return cells.map((cell) => {
    const place = columns.findIndex((column) => shareColumn(cell, column));
    const over = headings.filter((heading) => shareColumn(heading, columns[place] ?? cell));
    const heading = areCountedOff
      ? headings[place]
      : over.find((heading) => over.length === 1 || shareColumn(heading, cell));
    return { ...cell, role: cell.role ?? (heading && roleOf(heading.text)) };
  });
}

/** From left to right. */
function columnsOf(boxes: Box[]): Box[] {
  const columns: Box[] = [];
  for (const box of [...boxes].sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && shareColumn(last, box)) Object.assign(last, union([last, box]));
    else columns.push(union([box]));
  }
  return columns;
}

/** Leaves out what every page repeats above or below its pictures, such as a title or a page's number. */
function withoutMargins(phrases: Phrase[], pictures: Picture[]): Phrase[] {
  const keyOf = ({ text }: Phrase): string => text.replace(/\d+/g, '');
  const copies = new Map<string, Phrase[]>();
  for (const phrase of phrases) copies.set(keyOf(phrase), [...(copies.get(keyOf(phrase)) ?? []), phrase]);
  const pageCount = new Set(phrases.map(({ page }) => page)).size;
  return phrases.filter((phrase) => {
    const alike = copies.get(keyOf(phrase)) ?? [];
    const isOnEveryPage = pageCount > 1 && new Set(alike.map(({ page }) => page)).size === pageCount;
    if (!isOnEveryPage || alike.some(({ top }) => Math.abs(top - phrase.top) > 1)) return true;
    const area = union(pictures.filter(({ page }) => page === phrase.page));
    return phrase.bottom > area.top && phrase.top < area.bottom;
  });
}
