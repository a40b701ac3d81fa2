import { BUNDLED_SETS, OWN_PREFIX } from '../../../people/bundled-sets.ts';
import { bundledName } from '../../../people/faces.ts';
import { type PictureSet, titleOf } from '../../../people/sets/picture-set.ts';
import { t } from '../messages/index.ts';

/** `pictures` are ids in the set. */
export type Member = { id: string; name: string; note: string; pictures: string[]; formerIds: string[] };
/** The people of a set who have a name to be learnt. */
export type Cast = { set: string; title: string; people: Member[] };

export const SAMPLE_SET = 'easy';
export const LEAST_PEOPLE = 2;

/** Undefined if the set is not on this device. */
export function castOf(set: string, ownSets: readonly PictureSet[]): Cast | undefined {
  if (set === SAMPLE_SET) {
    const people = BUNDLED_SETS[SAMPLE_SET].map(
      (id, index): Member => ({
        id,
        name: t().sampleNames[index] ?? id,
        note: bundledName(id),
        pictures: [id],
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
      pictures: pictures.map((picture) => picture.id),
      formerIds,
    }));
  return { set, title: titleOf(own), people };
}
