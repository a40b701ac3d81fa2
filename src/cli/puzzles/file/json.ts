import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { type Columns, chooseColumns, fieldsIn } from './columns.ts';
import { BadFile, type Fields, type Wanted } from './fields.ts';

/** Far deeper than any data set's notes, and far from the end of the stack. */
const DEEPEST = 100;

export function isJson(text: string): boolean {
  return /^\s*\[?\s*\{/.test(text);
}

/** Reads an object as a row, with its keys for a header. */
export class JsonLines {
  private readonly wanted: Wanted;
  private keys = '';
  private columns: Columns | undefined;

  constructor(wanted: Wanted) {
    this.wanted = wanted;
  }

  read(text: string): Fields {
    const object = parse(text);
    if (nestsDeeper(object, DEEPEST)) throw new BadInput(t().tooDeep(DEEPEST));
    const names = Object.keys(object);
    const cells = Object.values(object).map(asCell);
    const keys = names.join();
    if (!this.columns || this.keys !== keys) {
      this.columns = chooseColumns(names, cells, this.wanted, false);
      this.keys = keys;
    }
    if (this.columns.tiles.length === 0) throw new BadInput(t().noNumbersField);
    return fieldsIn(cells, this.columns);
  }
}

/** The object may be a line of an array, with a bracket or a comma beside it. */
function parse(text: string): object {
  if (/^[\s[]*\{\s*$/.test(text)) throw new BadFile(t().causes.json);
  const end = text.lastIndexOf('}') + 1;
  try {
    if (/^[\s,;\]]*$/.test(text.slice(end))) return JSON.parse(text.slice(text.indexOf('{'), end));
  } catch {
    // The parser's words are English, and count from the start of the line.
  }
  throw /^\s*\[/.test(text) ? new BadFile(t().causes.json) : new BadInput(t().badJson);
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

function asCell(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  // A list of steps is an answer of several lines.
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join('\n');
  if (Array.isArray(value)) return `[${value.map((item) => asCell(item ?? 'null')).join(' ')}]`;
  return value === null ? '' : JSON.stringify(value);
}
