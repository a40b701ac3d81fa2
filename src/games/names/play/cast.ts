import { EMOJI_SETS, ENDLESS, OWN_PREFIX, PEOPLE_SET } from '../../../people/bundled-sets.ts';
import { bundledPeople } from '../../../people/drawn/bundled.ts';
import { bundledName } from '../../../people/faces.ts';
import { t as sets } from '../../../people/messages/index.ts';
import { type PictureSet, titleOf } from '../../../people/sets/picture-set.ts';
import { t } from '../messages/index.ts';

/** `pictures` is how many there are of them. `skin` is known only of those who are drawn. */
export type Member = {
  id: string;
  name: string;
  note: string;
  pictures: number;
  formerIds: string[];
  skin?: number;
};
/** The people of a set who have a name to be learnt. */
export type Cast = { set: string; title: string; people: Member[] };

/** It is offered only to those who have sittings with it. */
export const EMOJI_SAMPLE = 'easy';
export const LEAST_PEOPLE = 2;

export function isSample(set: string): boolean {
  return set === PEOPLE_SET || set === EMOJI_SAMPLE;
}

/** Undefined if the set is not on this device. */
export function castOf(set: string, ownSets: readonly PictureSet[]): Cast | undefined {
  if (set === PEOPLE_SET) {
    const people = bundledPeople().map(
      ({ id, name, who: { skin } }): Member => ({
        id,
        name,
        note: '',
        pictures: ENDLESS,
        formerIds: [],
        skin,
      }),
    );
    return { set, title: sets().drawn, people };
  }
  if (set === EMOJI_SAMPLE) {
    const people = EMOJI_SETS[EMOJI_SAMPLE].map(
      (id, index): Member => ({
        id,
        name: t().sampleNames[index] ?? id,
        note: bundledName(id),
        pictures: 1,
        formerIds: [],
      }),
    );
    return { set, title: t().sample, people };
  }
  const own = ownSets.find(({ id }) => OWN_PREFIX + id === set);
  if (!own) return undefined;
  const people = own.people
    .filter(({ name, pictures }) => name !== '' && pictures.length > 0)
    .map(({ id, name, note, pictures, formerIds }) => ({
      id,
      name,
      note,
      pictures: pictures.length,
      formerIds,
    }));
  return { set, title: titleOf(own), people };
}
