// What a player can do to a set. Each edit names what it changes, and nothing else.
import { idOf } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { plainName } from '../../core/text.ts';
import { t } from '../messages/index.ts';
import { type Person, SET_SIZE } from './picture-set.ts';
import {
  type Change,
  factId,
  fileMark,
  type Picture,
  parted,
  type SetRecord,
  type Writing,
} from './record.ts';

/** A file, scaled down. `source` is its path in the folder, without the extension. */
export type Incoming = { source: string; digest: string; data: string };

const NAME_LENGTH = 80;
export const NOTE_LENGTH = 120;

/** The name of a set or a person, or what is wrong with it, in words. */
export function checkName(text: string): Result<string, string> {
  const name = text.replace(/\s+/g, ' ').trim();
  if (name === '') return refuse(t().noName);
  return [...name].length > NAME_LENGTH ? refuse(t().tooLong(NAME_LENGTH)) : ok(name);
}

/** Now, or just after the set's last edit if a clock has been wrong. */
export function nextStamp({ renamedAt, pictures, writings }: SetRecord): number {
  return [...pictures, ...writings].reduce(
    (stamp, { at }) => Math.max(stamp, at + 1),
    Math.max(Date.now(), renamedAt + 1),
  );
}

export function renameSet(set: SetRecord, name: string): Change {
  return { name, renamedAt: nextStamp(set) };
}

/** `person` is as the player saw them, so whatever has been typed elsewhere since then stays. */
export function write(
  set: SetRecord,
  { id: person, writings }: Person,
  field: Writing['field'],
  text: string,
  at = nextStamp(set),
): Change {
  return {
    removed: writings.filter((seen) => seen.field === field).map(({ id }) => id),
    writings: text === '' ? [] : [{ id: freeId(set, person, field, text, at), person, field, text, at }],
  };
}

/** `person` turns out to be `known`. Between them they keep every picture and note, and the name of `known`. */
export function joinPeople(set: SetRecord, person: Person, known: Person): Change {
  return { ...write(set, person, 'name', known.name, 0), links: [[person.id, known.id]] };
}

export function pictureOf(
  set: SetRecord,
  { id: person, name }: Pick<Person, 'id' | 'name'>,
  { digest, data }: Incoming,
  at = nextStamp(set),
): Picture {
  return { id: freeId(set, person, digest), formerIds: [], person, name, data, digest, at };
}

/** Gives a picture to a new person, who has no name yet. */
export function giveToStranger(picture: Picture): Change {
  return { pictures: [parted(picture)], removed: [picture.id] };
}

/** Their files are marked, so that an update from the folder does not bring them back. */
export function removePictures(pictures: readonly Picture[]): Change {
  return {
    removed: pictures.flatMap(({ id, source, digest }) =>
      source === undefined ? id : [id, fileMark(digest ?? source)],
    ),
  };
}

/** Only hashes are left of them. */
export function removePerson({ id, formerIds, name, pictures }: Person): Change {
  const signs = [name, ...pictures.flatMap((picture) => [picture.name, picture.digest ?? ''])];
  return {
    removed: [id, ...formerIds],
    departures: signs.filter(Boolean).map((sign) => ({ person: id, mark: markOf(sign) })),
  };
}

export function markOf(nameOrDigest: string): string {
  return idOf(plainName(nameOrDigest));
}

/** An id that the set has never had, since one that was withdrawn stays withdrawn. */
export function freeId(set: SetRecord, ...parts: unknown[]): string {
  const wanted = factId(...parts);
  const isTaken =
    set.removed.includes(wanted) ||
    set.links.some((link) => link.includes(wanted)) ||
    [...set.pictures, ...set.writings].some(({ id, person }) => id === wanted || person === wanted);
  return isTaken ? freeId(set, wanted) : wanted;
}

/** Why an edited set cannot be kept, in words. A merge may have left it out of range, and edits may mend that. */
export function sizeProblem(set: SetRecord, before?: SetRecord): string | undefined {
  const excess = ({ pictures: { length } }: SetRecord): number =>
    Math.max(0, SET_SIZE.min - length, length - SET_SIZE.max);
  return excess(set) > (before ? excess(before) : 0)
    ? t().wouldBe(set.pictures.length, SET_SIZE.min, SET_SIZE.max)
    : undefined;
}
