import { splitList } from '../../solver/dealing/read-deal.ts';
import { LIMITS } from '../../solver/limits.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { cellsOf } from './cells.ts';
import { type Header, readHeader } from './header.ts';
import { t } from './messages/index.ts';
import { type Puzzle, readPuzzle } from './puzzle.ts';

const LONGEST_LINE = 10_000;

/** `1 250` in a cell may be one number or two, so it is passed on whole, to be refused. */
const THOUSANDS = /^\d{1,3}(\s\d{3})+$/;

/** Not a column called #, nor a spreadsheet's #DIV/0! or #N/A. */
const COMMENT = /^\s*#(?![,;\t]|[A-Z/0]+[!?]|N\/A)/;

/** The rules and fences around a table pasted from Markdown. */
const RULE = /^[\s`|:=+-]+$/;

/** Reads the lines of a puzzle file in order, remembering what its header said. */
export class PuzzleReader {
  private header: Header | undefined;
  private pastTitles = false;
  private readonly warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.warn = warn;
  }

  /** Gives nothing for a title, header, comment or blank line, and throws `BadInput` for a bad puzzle. */
  read(line: string): Puzzle | undefined {
    if (line.length > LONGEST_LINE) throw new BadInput(t().tooLong);
    const row = cellsOf(line);
    const { cells } = row;
    if (cells.length === 0 || RULE.test(line)) return undefined;

    const header = cells.every(isNumeric) ? undefined : readHeader(row);
    // Columns may be numbered 1 to 8, but "25, 50, target, 952" is a puzzle gone wrong.
    if (header && !header.doubtful && !cells.some((cell) => Number(cell) > LIMITS.count)) {
      this.header = header;
      this.pastTitles = false;
      return undefined;
    }
    if (COMMENT.test(line)) return undefined;
    if (!this.pastTitles && !this.looksLikePuzzle(cells)) {
      if (header) this.header = header;
      return undefined;
    }
    if (!this.pastTitles) this.settleHeader(cells);
    return this.header ? underHeader(cells, this.header) : withoutHeader(cells);
  }

  /** A mistyped first puzzle must be reported, not skipped as a title. */
  private looksLikePuzzle(cells: string[]): boolean {
    if (this.header && !this.header.doubtful) return true;
    const words = cells.flatMap((cell) => (/^\[?\d/.test(cell) ? splitList(cell) : cell || []));
    const numbers = words.filter(isNumeric).length;
    return numbers > words.length / 2 || (numbers > 1 && isNumeric(words[0] ?? ''));
  }

  private settleHeader(firstPuzzle: string[]): void {
    this.pastTitles = true;
    if (this.header?.doubtful && this.header.columns !== firstPuzzle.length) this.header = undefined;
    for (const guess of this.header?.guesses ?? []) this.warn(guess);
  }
}

function isNumeric(text: string): boolean {
  return /^[-+[]?\d[\d\s,.\]]*$/.test(text);
}

function withoutHeader(cells: string[]): Puzzle {
  const filled = cells.filter(Boolean);
  const [list = '', target = ''] = filled;
  if (filled.length === 2 && !/\s/.test(target)) return complete(splitList(list), target);
  const values = filled.flatMap(splitCell);
  return complete(values.slice(0, -1), values.at(-1));
}

function underHeader(cells: string[], { columns, target, tiles }: Header): Puzzle {
  const extra = Math.max(cells.length - columns, 0);
  const [first = 0] = tiles;
  // In "numbers,target" the list may spill over many cells, if no later column could be mistaken for it.
  const maySpill = tiles.length === 1 && Math.min(first, target) === columns - 2;
  if (extra > 0 && !maySpill) throw new BadInput(t().extraCells(cells.length, columns));
  if (tiles.length === 1) {
    const list = cells.slice(first, first + extra + 1).join(' ');
    return complete(splitList(list), cells[target > first ? target + extra : target]);
  }
  return complete(
    tiles.flatMap((column) => splitCell(cells[column] ?? '')),
    cells[target],
  );
}

function splitCell(cell: string): string[] {
  return THOUSANDS.test(cell) ? [cell] : (cell.match(/\S+/g) ?? []);
}

function complete(numbers: string[], target: string | undefined): Puzzle {
  if (numbers.length === 0 || !target) throw new BadInput(t().incomplete);
  return readPuzzle(numbers, target);
}
