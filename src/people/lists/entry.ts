// A class list on its way in. A table never stays in the text box, which may be on a projector: only its names do.
import { ok, type Result, refuse } from '../../core/result.ts';
import { type ListProblem, type Pupil, readClassList } from './class-list.ts';
import { type Table, tableOfText } from './table.ts';

/** A table whose name columns the teacher chooses. Its names go below the text that is `kept`. */
export type ColumnChoice = { table: Table; columns: number[]; kept: string };

/** `known` are the pupils of the tables that were brought in, with the cells that the text leaves out. */
export type Entry = { text: string; known: Pupil[]; question?: ColumnChoice };

export const EMPTY_ENTRY: Entry = { text: '', known: [] };

/** The entry once a whole text has been put in the box at once. */
export function withText(entry: Entry, text: string): Entry {
  return holdsMoreThanNames(text) ? withTable(entry, tableOfText(text)) : { text, known: entry.known };
}

export function withTable(entry: Entry, table: Table, kept = '', columns?: number[]): Entry {
  const pupils = readClassList(table, columns);
  const added = pupils.ok ? pupils.value : [];
  const isAsked = columns !== undefined || !pupils.ok;
  const earlier = entry.known.filter(({ name }) => kept.includes(name));
  return {
    text: [kept.trim(), textOf(added)].filter(Boolean).join('\n'),
    known: [...earlier, ...added],
    question: isAsked ? { table, columns: columns ?? [], kept } : undefined,
  };
}

export function holdsMoreThanNames(text: string): boolean {
  const table = tableOfText(text);
  const pupils = readClassList(table);
  if (text.includes('@')) return true;
  if (!pupils.ok) return pupils.reason === 'columns';
  const rows = table.map((row) => row.filter(Boolean));
  return rows.some((row) => row.length > 1) || (rows.length > 1 && textOf(pupils.value) !== rows.join('\n'));
}

export function readEntry({ text, known, question }: Entry): Result<Pupil[], ListProblem> {
  if (question?.columns.length === 0) {
    const asked = readClassList(question.table);
    return refuse(!asked.ok && asked.reason === 'noNames' ? 'noNames' : 'columns');
  }
  if (text === textOf(known)) return ok(known);
  const pupils = readClassList(tableOfText(text));
  if (!pupils.ok) return pupils;
  // After an edit, a line keeps its row only if no other pupil has that name.
  const withRow = (pupil: Pupil): Pupil => {
    const [only, ...twins] = known.filter(({ name }) => name === pupil.name);
    return only && twins.length === 0 ? only : pupil;
  };
  return ok(pupils.value.map(withRow));
}

export function textOf(pupils: readonly { name: string }[]): string {
  return pupils.map(({ name }) => name).join('\n');
}
