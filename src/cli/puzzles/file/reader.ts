import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { UNDECODED } from '../../decode.ts';
import { t } from '../messages/index.ts';
import { namesFlagged, type Wanted } from '../puzzle.ts';
import { isNumeric, type Row, rowOf } from './cells.ts';
import { chooseColumns, fieldsIn } from './columns.ts';
import { type Entry, type Fields, LONGEST } from './fields.ts';
import { fitsUnder, isHeader } from './header.ts';
import { headerlessReader, looksLikePuzzle, needsHeader } from './headerless.ts';
import { JSON_START, parseJson, recordReader } from './json.ts';
import { roleOf } from './names.ts';

/** Not a column called #, an id such as #1 or #A1, nor a spreadsheet's #DIV/0! or #N/A. */
const COMMENT = /^\s*"?#(?![,;\t"]|[A-Z]*\d|[A-Z/0]+[!?]|N\/A)/;
/** The rules and fences around a table pasted from Markdown, and the brackets of a JSON array. */
const RULE = /^[\s`|:=+[\]-]+$/;

/** The reader gives nothing for a title, header or comment, and throws `BadInput` for a bad row. */
export function puzzleReader(wanted: Wanted, warn: (message: string) => void) {
  const readRecord = recordReader(wanted);
  let header: Row | undefined;
  let title: Row | undefined;
  let hasRecords = false;
  let readRow: ((row: Row) => Fields) | undefined;

  function isSkipped(row: Row, text: string): boolean {
    const hasNumber = row.cells.some(isNumeric);
    if (readRow && hasNumber && !COMMENT.test(text) && row.cells[0] !== header?.cells[0]) return false;
    // Files that were joined together repeat their header, or have another.
    if (header?.cells.join() === row.cells.join()) return true;
    const isRemark = row.delimiter === ' ' && COMMENT.test(text);
    const kind = isRemark || (readRow && hasNumber) ? undefined : isHeader(row, wanted);
    if (kind === 'sure') [header, readRow] = [row, undefined];
    const first = header?.cells[0] ?? '';
    const isReply = row.cells.length > 1 && (first === wanted.answerField || roleOf(first) === 'answer');
    if (kind === 'sure' || (COMMENT.test(text) && !isReply)) return true;
    if (header || readRow || hasRecords || looksLikePuzzle(row)) return false;
    if (kind) title = row;
    return true;
  }

  function readerFor(first: Row, following: Entry[]): (row: Row) => Fields {
    if (!header && title && fitsUnder(title, first)) header = title;
    if (header) return tableReader(header.cells, first, wanted);
    const flags = namesFlagged(wanted);
    const places = Array.from({ length: first.width }, (_, at) => `${at + 1}`);
    if (wanted.numbersField && flags.every(isNumeric)) return tableReader(places, first, wanted);
    if (flags.length > 0 || wanted.needsAnswer) throw needsHeader(first);
    return headerlessReader(following, wanted.target === undefined, warn);
  }

  return function read(entry: Entry, batch: Entry[]): Fields | undefined {
    const { text, record } = entry;
    if (text === undefined) return readRecord(record);
    if (text.includes(UNDECODED)) throw new BadInput(t().undecoded);
    if (RULE.test(text)) return undefined;
    if (!header && JSON_START.test(text)) {
      hasRecords = true;
      return readRecord(parseJson(text));
    }
    if (text.length > (header ? LONGEST.row : LONGEST.line)) throw new BadInput(t().tooLong);
    const row = rowOf(text, header);
    // A spreadsheet that was not told the delimiter saves each line as one cell.
    if (row.cells.length === 1 && text.startsWith('"') && /"[\s,;]*$/.test(text))
      return read({ ...entry, text: row.cells[0] }, batch);
    if (row.cells.length === 0 || isSkipped(row, text)) return undefined;
    readRow ??= readerFor(row, batch.slice(batch.findIndex(({ line }) => line === entry.line)));
    return readRow(row);
  };
}

function tableReader(names: string[], { cells }: Row, wanted: Wanted): (row: Row) => Fields {
  const columns = names.map((name, at) => ({ name, label: name, path: [at], value: cells[at] }));
  const chosen = chooseColumns(columns, wanted);
  const at = Number(chosen.numbers[0]?.path[0]);
  // In "numbers,target" the list may spill over many cells, if no later column could be mistaken for it.
  const maySpill =
    chosen.numbers.length === 1 && columns.slice(at + 1).every((each) => each === chosen.target);
  return ({ cells }) => {
    const extra = cells.length - names.length;
    if (extra > 0 && !maySpill) throw new BadInput(t().extraCells(cells.length, names.length));
    if (extra > 0) cells.splice(at, extra + 1, cells.slice(at, at + extra + 1).join(' '));
    return fieldsIn(cells, chosen);
  };
}
