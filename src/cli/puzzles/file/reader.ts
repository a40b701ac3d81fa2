import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { aroundArrow, type Row, rowOf } from './cells.ts';
import { type Columns, chooseColumns, fieldsIn } from './columns.ts';
import type { Fields, Wanted } from './fields.ts';
import { fitsUnder, type Header, readHeader } from './header.ts';
import { Headerless, isNumbered, looksLikePuzzle } from './headerless.ts';
import { isJson, JsonLines } from './json.ts';
import { roleOf } from './names.ts';
import { LONGEST } from './records.ts';

/** Not a column called #, nor a spreadsheet's #DIV/0! or #N/A. */
const COMMENT = /^\s*"?#(?![,;\t"]|[A-Z/0]+[!?]|N\/A)/;

/** The rules and fences around a table pasted from Markdown, and the brackets of a JSON array. */
const RULE = /^[\s`|:=+[\]-]+$/;

/** Tells a file's puzzles from its titles, headers and comments, and reads each by the rule that applies. */
export class PuzzleReader {
  private readonly wanted: Wanted;
  private readonly json: JsonLines;
  private readonly headerless: Headerless;
  private header: Header | undefined;
  private columns: Columns | undefined;
  private pastTitles = false;

  /** Each warning is given once. */
  constructor({ warn, ...rest }: Wanted) {
    const given = new Set<string>();
    this.wanted = {
      ...rest,
      warn: (message) => {
        if (!given.has(message)) warn(message);
        given.add(message);
      },
    };
    this.json = new JsonLines(this.wanted);
    this.headerless = new Headerless(this.wanted);
  }

  /** Gives nothing for a line that is no puzzle, and throws `BadInput` for a bad one. */
  read(text: string): Fields | undefined {
    if (isJson(text)) return this.readJson(text);
    if (text.length > (this.header && text.includes('"') ? LONGEST.record : LONGEST.line))
      throw new BadInput(t().tooLong);
    const row = rowOf(text, this.header);
    const [first] = row.cells;
    if (first === undefined || RULE.test(text)) return undefined;
    // A spreadsheet that was not told the delimiter saves each line as one cell.
    if (row.cells.length === 1 && text.startsWith('"') && /"[\s,;]*$/.test(text)) return this.read(first);

    const header = readHeader(row, this.wanted);
    if (header && (!header.doubtful || header.cells.join() === this.header?.cells.join())) {
      this.setHeader(header);
      return undefined;
    }
    if (COMMENT.test(text) && !this.startsWithId(row)) {
      if (/^#\d/.test(first)) this.wanted.warn(t().skippedComment);
      return undefined;
    }
    if (!this.pastTitles && !this.endsTitles(row)) {
      if (header) this.setHeader(header);
      return undefined;
    }
    const cells = (this.header?.cells.length === 2 && aroundArrow(row.cells.join(' '))) || row.cells;
    if (!this.pastTitles && this.header?.doubtful && !fitsUnder(this.header, cells)) this.header = undefined;
    this.pastTitles = true;
    if (!this.header) return this.headerless.read(row);
    this.columns ??= chooseColumns(this.header.cells, cells, this.wanted);
    return fieldsIn(cells, this.columns);
  }

  end(): void {
    this.headerless.end();
  }

  private readJson(text: string): Fields {
    this.pastTitles = true;
    return this.json.read(text);
  }

  private setHeader(header: Header): void {
    this.header = header;
    this.columns = undefined;
    this.pastTitles = false;
  }

  private endsTitles(row: Row): boolean {
    return this.header?.doubtful === false || looksLikePuzzle(row);
  }

  /** Under a header that starts with a label, `#1` is that label, if numbers follow it. */
  private startsWithId(row: Row): boolean {
    if (!this.header) return isNumbered(row);
    const [name = ''] = this.header.cells;
    const numeric = row.cells.slice(1).filter((cell) => /^[[(]?\d[^\p{L}]*$/u.test(cell));
    const isLabel = ['label', 'puzzle', 'unknown'].includes(roleOf(name));
    return isLabel && numeric.length > 0 && /^#\s?\S+$/.test(row.cells[0] ?? '');
  }
}
