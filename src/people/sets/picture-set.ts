// A picture set as games and the editor see it: the people whom its facts describe.
import { plainName } from '../../core/text.ts';
import { t } from '../messages/index.ts';
import { compareNames, withoutFolders } from './file-names.ts';
import type { Picture, SetRecord, Writing } from './record.ts';

export const SET_SIZE = { min: 2, max: 200 };
export const PICTURE_LIMITS = { megabytes: 25, megapixels: 120 };

export type Person = {
  id: string;
  /** Of people who turned out to be this one. What was learnt of them still counts. */
  formerIds: string[];
  /** Empty until somebody has said who this is. */
  name: string;
  /** Typed in another tab or on another device, unseen by whoever typed `name`. */
  otherNames: string[];
  note: string;
  /** Empty only where two copies each removed some. */
  pictures: Picture[];
  writings: Writing[];
};

export type PictureSet = SetRecord & { people: Person[] };

export function withPeople(record: SetRecord): PictureSet {
  const people: Person[] = [];
  const present = new Set([...record.pictures, ...record.writings].map(({ person }) => person));
  // Somebody who was said to be another goes by that other's id.
  const isFormer = (id: string): number => Number(record.links.some(([former]) => former === id));
  for (const id of [...present].sort().sort((a, b) => isFormer(a) - isFormer(b)))
    if (!people.some(({ formerIds }) => formerIds.includes(id))) people.push(personOf(record, id));
  people.sort((a, b) => byName(a, b) || bySource(a.pictures[0], b.pictures[0]));
  return { ...record, people };
}

/** Those who can be shown, each under a name that no other has. */
export function pictured({ people }: PictureSet): Person[] {
  return numbered(
    people.flatMap((person) =>
      person.pictures[0] ? { ...person, name: labelOf(person, person.pictures[0]) } : [],
    ),
  );
}

/** Every picture under a name that no other has, for rounds that were played picture by picture. */
export function namedPictures({ people }: PictureSet): Picture[] {
  return numbered(
    people.flatMap((person) =>
      person.pictures.map((picture) => ({ ...picture, name: labelOf(person, picture) })),
    ),
  );
}

function labelOf({ name }: Person, { source = '' }: Picture): string {
  return name || withoutFolders(source) || '?';
}

export function findPerson({ people }: PictureSet, wanted: string | undefined): Person | undefined {
  return people.find(({ id, formerIds }) => [id, ...formerIds].some((own) => own === wanted));
}

export function titleOf({ name }: { name: string }): string {
  return name || t().own;
}

/** An order that is the same in every language. */
export function byName(a: { name: string }, b: { name: string }): number {
  return compareNames(a.name, b.name);
}

function personOf(record: SetRecord, id: string): Person {
  const ids = new Set([id]);
  for (const known of ids)
    for (const link of record.links) if (link.includes(known)) for (const other of link) ids.add(other);
  const own = <Fact extends { person: string; at: number }>(facts: Fact[]): Fact[] =>
    facts.filter(({ person }) => ids.has(person)).sort((a, b) => a.at - b.at);
  const [pictures, writings] = [own(record.pictures), own(record.writings)];
  const texts = (wanted: Writing['field']): string[] =>
    writings.flatMap(({ field, text }) => (field === wanted ? text : []));
  const fileName = pictures.filter(({ name }) => name !== '').at(-1)?.name ?? '';
  const [name = fileName, ...otherNames] = new Set(texts('name').reverse());
  return {
    id,
    formerIds: [...ids].slice(1),
    name,
    otherNames,
    note: [...new Set(texts('note'))].join('; '),
    pictures: pictures.sort((a, b) => Number(b.person === id) - Number(a.person === id) || bySource(a, b)),
    writings,
  };
}

/** Those of the folder come first. */
function bySource(a: Picture | undefined, b: Picture | undefined): number {
  return Number(!a?.source) - Number(!b?.source) || compareNames(a?.source ?? '', b?.source ?? '');
}

function numbered<Named extends { name: string }>(items: Named[]): Named[] {
  const names = items.map(({ name }) => plainName(name));
  if (new Set(names).size === names.length) return items;
  // A number may make it another's name.
  return numbered(
    items.map((item, index) => {
      const places = names.flatMap((name, place) => (name === names[index] ? place : []));
      return places.length > 1 ? { ...item, name: `${item.name} ${places.indexOf(index) + 1}` } : item;
    }),
  );
}
