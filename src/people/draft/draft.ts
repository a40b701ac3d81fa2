// A set as it stands on Who is who: a row for each person. Nothing in it is stored until it is saved.
import { plainName } from '../../core/text.ts';
import { sortedByName } from '../../i18n/format.ts';
import type { Box } from '../import/boxes.ts';
import type { LooseList } from '../import/with-lists.ts';
import { givenFirst } from '../names.ts';
import type { Person, PictureSet } from '../sets/picture-set.ts';
import type { Picture } from '../sets/record.ts';

/** A picture that others are cut from, such as a group photo. A box on it is in shares of its width and height. */
export type Sheet = {
  title: string;
  digest: string;
  address: string;
  width: number;
  height: number;
  /** Whether its photos were found by themselves, and so stand in rows. */
  isGrid: boolean;
  /** That part of it, as a data address. */
  cut(box: Box): string;
  /** That part's colours, very coarsely. */
  glance(box: Box): number[];
};

/** A picture that has been read and scaled down. */
export type Incoming = {
  /** Its path in the folder, without the extension. */
  source: string;
  digest: string;
  data: string;
  /** Where it is from, in words. */
  origin: string;
  /** What a roster or a list calls the person, which may be nothing. Without it, the file's name tells. */
  told?: string;
  isDoubtful?: boolean;
  from?: { sheet: Sheet; box: Box };
  /** The file at its full size. */
  original?(): Promise<Blob>;
};

/** All that was chosen at once. `unpictured` are names that came with no photo. */
export type Batch = { pictures: Incoming[]; sheets: Sheet[]; unpictured: string[] };

export type Photo = Pick<Incoming, 'data' | 'origin' | 'from' | 'original'> &
  Pick<Picture, 'name' | 'source' | 'digest' | 'oval'> & {
    key: number;
    /** Added by itself, so that a newer folder or roster does not take it away. */
    isLoose?: boolean;
    /** As the set has it. */
    kept?: Picture;
    /** `missing` is from a newer folder or roster, and `removed` by the player. */
    gone?: 'missing' | 'removed';
  };

/** What only the player can tell. */
export type Question = {
  /** The keys of the rows that may be the same person. */
  likely: number[];
  /** The id of a removed person whom they may be. */
  departed?: string;
  /** Whether the photos may each be somebody else. */
  isSeveral?: boolean;
};

export type Row = {
  key: number;
  /** Who it is in the set: nobody yet, or several who have turned out to be one. */
  people: Person[];
  /** The id of the removed person whom they have turned out to be. */
  returned?: string;
  name: string;
  /** `doubtful` is from a file or roster that may have been misread, and `order` from a list laid over the rows. */
  namedBy?: 'doubtful' | 'order' | 'player';
  note: string;
  photos: Photo[];
  question?: Question;
  isRemoved?: boolean;
};

export type Draft = {
  /** As it was when the draft began. */
  set: PictureSet;
  title: string;
  rows: Row[];
  sheets: Sheet[];
  unpictured: string[];
  /** The names of a list in order that run past the last row. */
  spare: string[];
  /** A list that came with the pictures and has named none of them. */
  list?: LooseList;
  /** The same pictures as a set of their own, where they were taken for an update. */
  apart?(): Draft;
};

let lastKey = 0;

export function nextKey(): number {
  return ++lastKey;
}

export function draftOf(set: PictureSet): Draft {
  const rows = sortedByName(set.people).map((person) => ({
    ...rowOf(person.pictures.map(keptPhoto), person.name),
    people: [person],
    note: person.note,
  }));
  return doubtfulFirst({ set, title: set.name, rows, sheets: [], unpictured: [], spare: [] });
}

export function rowOf(photos: Photo[], name: string): Row {
  return { key: nextKey(), people: [], name, note: '', photos };
}

export function photoOf({ told, isDoubtful, ...file }: Incoming, name: string): Photo {
  return { ...file, key: nextKey(), name };
}

/** The `source` of a picture that has no file of its own. */
export function placeIn(title: string, number: number): string {
  return `${title} #${number}`;
}

export function hasOwnFile(photo: { source?: string } | undefined): photo is { source: string } {
  return photo?.source !== undefined && !/ #\d+$/.test(photo.source);
}

export function isNewSet({ set }: Draft): boolean {
  return set.id === NEW_SET;
}

/** The id of a set until it is saved. */
export const NEW_SET = 'new';

export function shownPhotos({ photos }: Row): Photo[] {
  return photos.filter(({ gone }) => !gone);
}

export function isLeaving(row: Row): boolean {
  return row.isRemoved || (row.photos.length > 0 && shownPhotos(row).length === 0);
}

/** Whether somebody has typed the name, now or earlier, so that no file or list changes it. */
export function isTyped({ namedBy, people }: Row): boolean {
  return (
    namedBy === 'player' || people.some(({ writings }) => writings.some(({ field }) => field === 'name'))
  );
}

export function staying({ rows }: Draft): Row[] {
  return rows.filter((row) => !isLeaving(row));
}

/** The same for “Hale, Nora” and “nora hale”. */
export function nameKey(name: string): string {
  return plainName(givenFirst(name));
}

/** Why a row is worth a look. */
export type Mark = 'question' | 'nameless' | 'doubtful' | 'otherName' | 'newPicture' | 'renamed' | 'new';

export function markOf(row: Row, isNew: boolean): Mark | undefined {
  const [person] = row.people;
  if (row.question) return 'question';
  if (row.name === '') return 'nameless';
  if (row.namedBy === 'doubtful') return 'doubtful';
  if (!person) return isNew ? undefined : 'new';
  if (row.namedBy !== 'player' && person.otherNames.length > 0) return 'otherName';
  if (shownPhotos(row).some(({ kept }) => !kept)) return 'newPicture';
  return row.namedBy || row.name === person.name ? undefined : 'renamed';
}

/** Done only when pictures come in, so that no row moves while the player works. */
export function doubtfulFirst(draft: Draft): Draft {
  const rank = (row: Row): number => {
    // A list is laid over these and the nameless, so they keep their order.
    if (row.namedBy === 'order') return 0;
    const mark = markOf(row, isNewSet(draft));
    return mark === undefined ? 2 : Number(['newPicture', 'renamed', 'new'].includes(mark));
  };
  return { ...draft, rows: [...draft.rows].sort((a, b) => rank(a) - rank(b)) };
}

function keptPhoto(kept: Picture): Photo {
  const { data, name, source, digest, oval } = kept;
  return { key: nextKey(), data, name, source, digest, oval, origin: source ?? '', kept };
}
