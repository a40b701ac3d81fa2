// A picture set as it is stored: facts about people, and the ids of those that were withdrawn. A fact never
// changes hands, and two copies become one by pooling theirs, so no order of edits and merges loses anything.
import * as v from 'valibot';
import { idOf } from '../../core/random.ts';
import { timestamp } from '../../core/round.ts';
import { ovalSchema } from '../oval.ts';

export const word = v.pipe(v.string(), v.nonEmpty());
/** A data address of a bitmap, which can neither run code nor reach the network. */
export const bitmap = v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/));

const pictureSchema = v.object({
  id: word,
  /** Of the pictures whose place it took. */
  formerIds: v.array(word),
  person: word,
  /** What its file calls the person, until somebody types a name. */
  name: v.string(),
  data: bitmap,
  /** Where it is in the set's folder. One that was added by itself is in no folder. */
  source: v.optional(v.string()),
  /** Of the file that it was made from. */
  digest: v.optional(v.string()),
  /** Where a player has placed it, for Face only. */
  oval: v.optional(ovalSchema),
  /** When it last changed. */
  at: timestamp,
});

/** Something typed. It stands until somebody who has seen it types over it. */
const writingSchema = v.object({
  id: word,
  person: word,
  field: v.picklist(['name', 'note']),
  text: word,
  at: timestamp,
});

export const recordSchema = v.object({
  version: v.literal(3),
  id: word,
  name: v.string(),
  renamedAt: timestamp,
  /** The name of the folder that it was made from. */
  folder: v.string(),
  pictures: v.array(pictureSchema),
  writings: v.array(writingSchema),
  /** A player has said that the first person is the second. */
  links: v.array(v.tuple([word, word])),
  /** Ids of people, pictures and writings, and marks of files, which no older copy or folder brings back. */
  removed: v.array(word),
  /** Hashes of a removed person's name and files, by which to ask whether a newcomer is they. */
  departures: v.array(v.object({ person: word, mark: word })),
});

export type SetRecord = v.InferOutput<typeof recordSchema>;
export type Picture = v.InferOutput<typeof pictureSchema>;
export type Writing = v.InferOutput<typeof writingSchema>;

/** An edit: only what it adds and withdraws. */
export type Change = Partial<Omit<SetRecord, 'version' | 'id' | 'folder'>>;

export function emptyRecord(id: string, name: string, folder = name): SetRecord {
  const facts = { pictures: [], writings: [], links: [], removed: [], departures: [] };
  return { version: 3, id, name, renamedAt: 0, folder, ...facts };
}

/** The same on every device that makes the same fact. Two hashes, since a clash would withdraw the wrong one. */
export function factId(...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  return `${idOf(text)}-${idOf(`${text.length}${text}`)}`;
}

/** Keeps a file that was removed in the editor from coming back with its folder. */
export function fileMark(digestOrSource: string): string {
  return `file:${idOf(digestOrSource)}`;
}

/** The picture as that of a new person with no name. Every device that parts it gives them the same ids. */
export function parted(picture: Picture): Picture {
  const { id, formerIds } = picture;
  return { ...picture, id: factId('parted', id), formerIds: [id, ...formerIds], person: idOf(id), name: '' };
}
