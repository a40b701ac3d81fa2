// A set as people, each with any number of pictures. Apart from face-image.tsx, so that Home does not load the drawing.
import { hashText, seededRandom } from '../../core/random.ts';
import { ENDLESS, isEmoji, OWN_PREFIX, PEOPLE_SET } from '../bundled-sets.ts';
import { bundledPeople } from '../drawn/bundled.ts';
import { randomLook } from '../drawn/look.ts';
import { ovalOf, portraitSource } from '../drawn/portrait.ts';
import { t } from '../messages/index.ts';
import { type Oval, throughOval } from '../oval.ts';
import { type PictureSet, pictured } from '../sets/picture-set.ts';
import { type Pictures, picturesOf } from './face-image.tsx';

type Sitter = {
  id: string;
  formerIds: string[];
  name: string;
  count: number;
  picture(nth: number): { data: string; oval?: Oval } | undefined;
};

export function peopleOf(set: string, ownSets: readonly PictureSet[], isFaceOnly = false): Pictures {
  if (isEmoji(set)) return picturesOf(set, ownSets);
  const own = ownSets.find(({ id }) => OWN_PREFIX + id === set);
  const people = set === PEOPLE_SET ? drawn() : photographed(own);
  const byId = new Map(
    people.flatMap((person) => [person.id, ...person.formerIds].map((id) => [id, person])),
  );
  // A palette asks again at every key.
  const sources = new Map<string, string>();
  return {
    set,
    ids: people.map(({ id }) => id),
    name: (id) => byId.get(id)?.name ?? t().gone,
    count: (id) => byId.get(id)?.count ?? 1,
    source(id, nth = 0) {
      const key = `${nth} ${id}`;
      const picture = sources.has(key) ? undefined : byId.get(id)?.picture(nth);
      if (picture) sources.set(key, isFaceOnly ? throughOval(picture.data, picture.oval) : picture.data);
      return sources.get(key);
    },
  };
}

function drawn(): Sitter[] {
  return bundledPeople().map(({ id, name, who }) => ({
    id,
    formerIds: [],
    name,
    count: ENDLESS,
    picture(nth) {
      const look = randomLook(seededRandom(hashText(`${id} ${nth}`)));
      return { data: portraitSource(who, look), oval: ovalOf(look) };
    },
  }));
}

function photographed(set: PictureSet | undefined): Sitter[] {
  return (set ? pictured(set) : []).map(({ id, formerIds, name, pictures }) => ({
    id,
    formerIds,
    name,
    count: pictures.length,
    picture: (nth) => pictures[nth],
  }));
}
