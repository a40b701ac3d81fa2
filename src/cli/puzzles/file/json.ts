import { quoted } from '../../../core/text.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { namesFlagged, type Wanted } from '../puzzle.ts';
import { isRecord, valueAt } from './cells.ts';
import { type Chosen, type Column, chooseColumns, fieldsIn, numbersAmong } from './columns.ts';
import { BadFile, type Fields } from './fields.ts';

/** Far deeper than any data set's notes, and far from the end of the stack. */
const DEEPEST = 100;
export const JSON_START = /^\s*(\{|\[\s*(\{|$))/;

/** Reads a record as a row, with its keys for a header. */
export function recordReader(wanted: Wanted): (record: unknown) => Fields {
  let last: { keys: string[]; chosen: Chosen } | undefined;
  return (record) => {
    if (!isRecord(record)) throw new BadInput(t().badJson);
    const keys = Object.keys(record);
    const isGone = (column?: Column): boolean => !!column && valueAt(record, column.path) === undefined;
    const isAlike = last?.keys.length === keys.length && last.keys.every((key, at) => key === keys[at]);
    if (!last || !isAlike || [last.chosen.numbers[0], last.chosen.target, last.chosen.answer].some(isGone))
      last = { keys, chosen: chooseColumns(columnsOf(record, wanted), wanted) };
    return fieldsIn(record, last.chosen);
  };
}

/** Nothing if it is not JSON. A comma may be left at the end, as when lines are cut from a list. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.endsWith('}') ? text : text.trim().replace(/[,;]{1,99}$|,\s*(\])$/, '$1'));
  } catch {
    return undefined;
  }
}

/** The list of records that a document is, or the only one that it holds. Nothing if it is a puzzle itself. */
export function recordsIn(document: unknown, wanted: Wanted): unknown[] | undefined {
  if (!isRecord(document)) return Array.isArray(document) ? document : undefined;
  const isRecords = (value: unknown): value is unknown[] => Array.isArray(value) && isRecord(value[0]);
  const lists = Object.keys(document).filter((key) => isRecords(document[key]));
  if (lists.length === 0) return undefined;
  const rest = Object.entries(document).filter(([, value]) => !isRecords(value));
  const own = columnsOf(Object.fromEntries(rest), wanted);
  const isPuzzle = wanted.numbersField
    ? valueAt(document, wanted.numbersField.replace(/,.*/, '').split('.')) !== undefined
    : numbersAmong(own).some(([first, second]) => second || typeof first?.value !== 'number');
  if (!isPuzzle && lists[1]) throw new BadFile(t().severalLists(lists.map(quoted)));
  return isPuzzle ? undefined : Object.values(document).find(isRecords);
}

/** Every field at every depth. A plain item of a list has no name, so it counts only if a flag gives its path. */
function columnsOf(record: object, wanted: Wanted): Column[] {
  const columns: Column[] = [];
  const visit = (parent: object, above: string[]): void => {
    if (above.length > DEEPEST) throw new BadInput(t().tooDeep(DEEPEST));
    for (const [key, value] of Object.entries(parent)) {
      const path = [...above, key];
      const [name, label] = [Array.isArray(parent) ? '' : key, path.join('.')];
      if (name || namesFlagged(wanted).includes(label)) columns.push({ name, label, path, value });
      if (value instanceof Object) visit(value, path);
    }
  };
  visit(record, []);
  return columns;
}
