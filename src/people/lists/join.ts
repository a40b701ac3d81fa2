// Which pupil each photo is of. A wrong name is worse than none, so any doubt leaves a photo unjoined.
import { plainName } from '../../core/text.ts';
import { withoutFolders } from '../sets/file-names.ts';
import type { Pupil } from './class-list.ts';

/** `text` is a name or a number in one spelling. `number` is the only number in it, as 14 in `STU014`. */
type Key = { text: string; number?: string };
/** For each photo, the row that it belongs to. */
type Rows = (number | undefined)[];

const PICTURE = /\.(png|jpe?g?|jfif|webp|gif|avif|bmp|hei[cf]|tiff?)$/i;
/** Shorter keys, such as marks and ages, meet a file's number by chance. */
const TELLING_LENGTH = 4;
const NEARLY_ALL = 0.8;

/** For each of `sources`, its pupil. Undefined unless one column plainly holds the files' names or numbers. */
export function joinList(
  pupils: readonly Pupil[],
  sources: readonly string[],
): (Pupil | undefined)[] | undefined {
  const width = pupils.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, index) => pupils.map(({ cells }) => cells[index] ?? ''));
  const ofFiles = columns.filter((cells) => cells.some((cell) => PICTURE.test(cell)));
  const fitting = (ofFiles.length > 0 ? ofFiles : columns)
    .map((cells) => rowsBy(cells.map(keyOfCell), sources))
    .filter((rows) => rows !== undefined)
    .sort((a, b) => countOf(b) - countOf(a));
  const [best] = fitting;
  if (!best || fitting.some((rows) => disagree(rows, best))) return undefined;
  return best.map((row) => (row === undefined ? undefined : pupils[row]));
}

/** How one column would join the photos, if it fits too many for chance. */
function rowsBy(keys: Key[], sources: readonly string[]): Rows | undefined {
  const numbers = keys.filter(isNumber).map(({ text }) => Number(text));
  const isRowNumber = isCounting(numbers);
  const files = sources.map((source) => keyOf(withoutFolders(source)));
  const rows = files.map((file) => {
    // A camera counts from 1 too, but not in the order of the list.
    const [only, ...more] = keys.flatMap((key, row) => (isSame(key, file, !isRowNumber) ? [row] : []));
    return more.length === 0 ? only : undefined;
  });
  // `7A/12` and `7B/12` are two children.
  const joined = rows.map((row, file) =>
    rows.some((other, index) => other === row && sources[index] !== sources[file]) ? undefined : row,
  );
  const count = countOf(joined);
  const [ofPhotos, ofPupils] = [count / files.length, count / keys.length];
  if (isRowNumber) return count === files.filter(isNumber).length && ofPupils > 0.5 ? joined : undefined;
  // A camera's numbers run on, and so meet some pupils' by chance.
  const isExact = joined.every((row, file) => row === undefined || keys[row]?.text === files[file]?.text);
  const isTelling = isExact && keys.every((key) => !isNumber(key) || key.text.length >= TELLING_LENGTH);
  const isEnough = isTelling ? Math.max(ofPhotos, ofPupils) > 0.5 : ofPhotos >= NEARLY_ALL;
  return isEnough || (isExact && Math.min(ofPhotos, ofPupils) > 0.5) ? joined : undefined;
}

/** From 1, with few gaps. */
function isCounting(numbers: number[]): boolean {
  const last = numbers.length / NEARLY_ALL + 1;
  return numbers.some((number) => number <= 2) && numbers.every((number) => number <= last);
}

function isSame(a: Key, b: Key, mayHavePrefix: boolean): boolean {
  if (a.text === b.text) return a.text !== '';
  return mayHavePrefix && (a.text === b.number || b.text === a.number);
}

function keyOfCell(cell: string): Key {
  if (PICTURE.test(cell)) return keyOf(withoutFolders(cell.replace(/\\/g, '/')).replace(PICTURE, ''));
  // A login is the start of an address, and a spreadsheet may write 4017 as 4017.0.
  return keyOf(cell.replace(/@.*|\.0$/, ''));
}

function keyOf(written: string): Key {
  const words = plainName(written).match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  const unpadded = words.map((word) => word.replace(/^0+\B/, ''));
  const [number, ...more] = unpadded.filter((word) => /\d/.test(word));
  return { text: unpadded.join(' '), number: more.length === 0 ? number : undefined };
}

function isNumber({ text, number }: Key): boolean {
  return text === number;
}

function countOf(rows: Rows): number {
  return rows.filter((row) => row !== undefined).length;
}

function disagree(a: Rows, b: Rows): boolean {
  return a.some((row, file) => row !== undefined && b[file] !== undefined && row !== b[file]);
}
