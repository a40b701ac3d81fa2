// The versions of a picture set. Progress hangs on people's ids, so an upgrade keeps them.
import * as v from 'valibot';
import { idOf } from '../../core/random.ts';
import { timestamp } from '../../core/round.ts';
import { plainName } from '../../core/text.ts';
import { defineFormat } from '../../storage/format.ts';
import { FIRST_CAMERA, groupByPerson, nameOf } from './file-names.ts';
import { SET_SIZE } from './picture-set.ts';
import {
  bitmap,
  type Change,
  emptyRecord,
  factId,
  parted,
  recordSchema,
  type SetRecord,
  word,
} from './record.ts';
import { applied } from './unite.ts';

const firstSchema = v.object({
  id: word,
  name: v.string(),
  pictures: v.pipe(
    v.array(v.object({ name: word, data: bitmap })),
    v.minLength(SET_SIZE.min),
    v.maxLength(SET_SIZE.max),
  ),
});

const secondSchema = v.pipe(
  v.object({
    id: word,
    name: v.string(),
    renamedAt: timestamp,
    folder: v.string(),
    pictures: v.array(
      v.object({ id: word, data: bitmap, source: v.optional(v.string()), digest: v.optional(v.string()) }),
    ),
    people: v.array(
      v.object({
        id: word,
        name: v.string(),
        note: v.string(),
        pictures: v.pipe(v.array(word), v.nonEmpty()),
        formerIds: v.array(word),
        editedAt: timestamp,
      }),
    ),
    removed: v.record(word, timestamp),
  }),
  v.check(({ people, pictures }) =>
    people.every((person) => person.pictures.every((own) => pictures.some(({ id }) => id === own))),
  ),
);
type Second = v.InferOutput<typeof secondSchema>;

export const pictureSetFormat = defineFormat({
  version: 3,
  schema: recordSchema,
  unmarked: true,
  upgrade(older, version) {
    const second = version === 1 ? v.is(firstSchema, older) && fromFirst(older) : older;
    return v.is(secondSchema, second) ? fromSecond(second) : undefined;
  },
});

/** In version 1 a picture went by its file's name, in Recall's rounds too. */
function fromFirst({ id, name, pictures: old }: v.InferOutput<typeof firstSchema>): Second {
  const pictures = old.map(({ name, data }) => ({ id: name, data, source: name }));
  const people = groupByPerson(pictures, { camera: FIRST_CAMERA }).map((group) => ({
    id: idOf(group.key || `/${group.files[0].source}`),
    name: group.name,
    note: '',
    pictures: group.files.map((picture) => picture.id),
    formerIds: [],
    editedAt: 0,
  }));
  return { id, name, renamedAt: 0, folder: name, pictures, people, removed: {} };
}

function fromSecond(old: Second): SetRecord {
  const removed = Object.keys(old.removed);
  // A person's id was the hash of their name, which is what marks a departure now.
  const departures = removed.filter((id) => !id.startsWith('file:')).map((id) => ({ person: id, mark: id }));
  return applied(
    { ...emptyRecord(old.id, old.name, old.folder), renamedAt: old.renamedAt, removed, departures },
    ...old.people.map((person) => factsOf(old, person)),
  );
}

function factsOf(old: Second, was: Second['people'][number]): Change {
  // Version 2 let a removed id come back. Now it takes a new one, which leads to the old.
  const current = (id: string): string => (Object.hasOwn(old.removed, id) ? factId('returned', id) : id);
  const [person, at] = [current(was.id), was.editedAt];
  const own = old.pictures.filter(({ id }) => was.pictures.includes(id));
  // “Someone else” made a person's id from their picture's. So, by chance, did a file of version 1 with a plain name.
  const given = own.flatMap(({ id, source }) =>
    idOf(id) === was.id && !(id === source && plainName(id) === id) ? id : [],
  );
  const pictures = own.map(({ id, data, source, digest }) => {
    const file = { ...(source !== undefined && { source }), ...(digest !== undefined && { digest }) };
    const picture = { id, formerIds: [], person, name: was.name, data, ...file, at };
    if (given.includes(id)) return { ...parted(picture), person, name: was.name };
    return current(id) === id ? picture : { ...picture, id: current(id), formerIds: [id] };
  });
  // Version 2 did not say whether a name was typed. One that no file gives must have been.
  const isTyped =
    at > 0 &&
    !own.some(({ source = '' }) => [true, false].some((counted) => nameOf(source, counted) === was.name));
  const texts = [['name', isTyped ? was.name : ''] as const, ['note', was.note] as const];
  return {
    pictures,
    writings: texts.flatMap(([field, text]) =>
      text === '' ? [] : { id: factId(person, field, text), person, field, text, at },
    ),
    links: [was.id, ...was.formerIds].filter((id) => id !== person).map((id) => [id, person]),
    removed: given,
  };
}
