import { type Line, type Span, type Style, widthOf } from '../../ui/terminal/frame.ts';

const CODES: Record<Style, number> = { bold: 1, dim: 2, inverse: 7, bad: 31, good: 32, warm: 33, accent: 36 };
const FIRST_COLOUR = 30;

/** Turns lines into output, sending only the rows that changed, and remembers what is where for clicks. */
export class Painter {
  private lines: readonly Line[] = [];
  private painted: string[] = [];

  constructor(private readonly colour: boolean) {}

  /** Call when the screen no longer shows what was last painted. */
  forget(): void {
    this.painted = [];
  }

  paint(lines: readonly Line[], rowCount: number): string {
    const rows = Array.from({ length: rowCount }, (_, row) => this.encode(lines[row] ?? []));
    const changes = rows.map((text, row) =>
      text === this.painted[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${text}`,
    );
    this.lines = lines;
    this.painted = rows;
    return changes.join('');
  }

  spanAt(column: number, row: number): Span | undefined {
    let end = 0;
    return this.lines[row]?.find((part) => {
      end += widthOf([part]);
      return column < end;
    });
  }

  private encode(line: Line): string {
    let column = 1;
    const parts = line.map((part) => {
      const width = widthOf([part]);
      column += width;
      const codes = part.styles
        .map((style) => CODES[style])
        .filter((code) => this.colour || code < FIRST_COLOUR);
      const text = codes.length > 0 ? `\x1b[${codes.join(';')}m${part.text}\x1b[m` : part.text;
      // Terminals disagree on the width of wide characters, so the next span is placed by its column.
      const plain = width === part.text.length && !/[\ud800-\udfff]/.test(part.text);
      return plain ? text : `${text}\x1b[${column}G`;
    });
    return parts.join('');
  }
}
