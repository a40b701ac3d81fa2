// What a player can do to a set. Each edit names what it changes, and nothing else.
import { idOf } from '../../core/random.ts';
import { plainName } from '../../core/text.ts';
import { t } from '../messages/index.ts';
import { type Person, SET_SIZE } from './picture-set.ts';
import { type Change, factId, fileMark, type Picture, type SetRecord, type Writing } from './record.ts';

export const NAME_LENGTH = 80;
export const NOTE_LENGTH = 120;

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
    departures: signs.filter(Boolean).map((sign) => ({ person: id, mark: departureMark(sign) })),
  };
}

export function departureMark(nameOrDigest: string): string {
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
