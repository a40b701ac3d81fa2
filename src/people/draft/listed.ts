// Names from a class list: by the photos' file names where the list has them, and otherwise in order.
import type { Pupil } from '../lists/class-list.ts';
import { joinList } from '../lists/join.ts';
import { type Draft, hasOwnFile, isTyped, nameKey, type Row, shownPhotos, staying } from './draft.ts';
import type { Edit } from './edits.ts';
import { questionOnRenaming } from './questions.ts';

/** The rows that a list may name: those with no name, one with a number as in “Pupil 4”, or an earlier list's. */
export function unnamed(draft: Draft): Row[] {
  return staying(draft).filter(({ name, namedBy }) => namedBy === 'order' || /^$|\d/.test(name));
}

/** Undefined if no column of the list holds the files' names or numbers. */
export function nameByFiles(draft: Draft, pupils: readonly Pupil[]): Draft | undefined {
  const open = staying(draft).filter((row) => row.name === '' || !isTyped(row));
  const files = open.flatMap((row) => {
    const [photo] = shownPhotos(row);
    return hasOwnFile(photo) ? { row, source: photo.source } : [];
  });
  const joined = joinList(
    pupils,
    files.map(({ source }) => source),
  );
  const names = new Map(
    files.flatMap(({ row }, index) => (joined?.[index] ? [[row, joined[index].name] as const] : [])),
  );
  if (names.size === 0) return undefined;
  const unpictured = pupils.filter((pupil) => !joined?.includes(pupil)).map(({ name }) => name);
  return { ...renamed(draft, names, undefined), unpictured, spare: [] };
}

export function nameInOrder(draft: Draft, pupils: readonly Pupil[]): Draft {
  const rows = unnamed(draft);
  const all = pupils.map(({ name }) => name);
  const unused = [...all];
  for (const { name } of staying(draft).filter((row) => !rows.includes(row))) {
    const at = unused.findIndex((each) => nameKey(each) === nameKey(name));
    if (at >= 0) unused.splice(at, 1);
  }
  // A whole class's list may be meant for the few who lack a name, or for a new photo of everyone.
  const misfit = ({ length }: string[]): number => Math.abs(length - rows.length);
  return laid(draft, rows, misfit(unused) <= misfit(all) ? unused : all);
}

/** This face is not on the list: its name and those after it each go one row later. */
export function shiftLater(key: number): Edit {
  return (draft) => {
    const rows = listedFrom(draft, key);
    return laid(draft, rows, ['', ...rows.map(({ name }) => name), ...draft.spare]);
  };
}

/** This name has no photo: those after it each come one row earlier. */
export function shiftEarlier(key: number): Edit {
  return (draft) => {
    const rows = listedFrom(draft, key);
    const [skipped = '', ...names] = [...rows.map(({ name }) => name), ...draft.spare];
    return { ...laid(draft, rows, names), unpictured: [...draft.unpictured, skipped].filter(Boolean) };
  };
}

/** The names that a roster or a list has given with no photo, and that no row has since taken. */
export function withoutPhotos(draft: Draft): string[] {
  const pictured = staying(draft).flatMap((row) => (row.photos.length > 0 ? nameKey(row.name) : []));
  return [...new Set(draft.unpictured)].filter((name) => !pictured.includes(nameKey(name)));
}

/** Another name that the player has typed stays with its face. */
function listedFrom(draft: Draft, key: number): Row[] {
  const rows = staying(draft).filter(({ namedBy }) => namedBy === 'order');
  return rows.slice(rows.findIndex((row) => row.key === key));
}

function laid(draft: Draft, rows: Row[], names: string[]): Draft {
  const byRow = new Map(rows.map((row, index) => [row, names[index] ?? '']));
  return { ...renamed(draft, byRow, 'order'), spare: names.slice(rows.length).filter(Boolean) };
}

/** Two of one name on a list are two people, so only the other rows are asked about. */
function renamed(draft: Draft, names: Map<Row, string>, namedBy: Row['namedBy']): Draft {
  const others = draft.rows.filter((row) => !names.has(row) && row.namedBy !== 'order');
  const rows = draft.rows.map((row) => {
    const name = names.get(row);
    if (name === undefined) return row;
    const question = questionOnRenaming(draft, row, name, others);
    // A name that goes with a file follows a newer list. One in order is the player's word.
    const photos = namedBy ? row.photos : row.photos.map((photo) => ({ ...photo, name }));
    return { ...row, name, namedBy, question, photos };
  });
  return { ...draft, rows };
}
