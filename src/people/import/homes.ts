// Which set chosen files belong to. It is only ever offered: Who is who shows the update before it is saved.
import { sameName } from '../../core/text.ts';
import { sharedWith } from '../draft/bring-in.ts';
import { type Draft, draftOf, NEW_SET } from '../draft/draft.ts';
import { type PictureSet, titleOf, withPeople } from '../sets/picture-set.ts';
import { emptyRecord } from '../sets/record.ts';
import type { Chosen } from './read-files.ts';

/** Whether these are a newer copy of all that a draft was made from. Schools give many rosters one name. */
export function isUpdateOf(draft: Draft, folder: string, chosen: Chosen): boolean {
  if (isCalled(draft.set, folder)) return true;
  if (folder === '' && chosen.title === '') return false;
  const shared = sharedWith(draft, chosen);
  return shared > draft.rows.length / 2 || (shared > 1 && isCalled(draft.set, chosen.title));
}

/** `folder` is empty for loose files. */
export function homeOf(sets: readonly PictureSet[], folder: string, chosen: Chosen): Draft | undefined {
  const isHome = (draft: Draft): boolean => {
    if (folder !== '') return isCalled(draft.set, folder);
    if (chosen.title !== '') return isUpdateOf(draft, folder, chosen);
    const hasOne = draft.set.pictures.some(({ digest }) =>
      chosen.pictures.some((file) => file.digest === digest),
    );
    return draft.set.name === '' || hasOne;
  };
  const samePictures = ({ set }: Draft): number =>
    chosen.pictures.filter((file) => set.pictures.some(({ digest }) => digest === file.digest)).length;
  return sets
    .map(draftOf)
    .filter(isHome)
    .sort((a, b) => samePictures(b) - samePictures(a) || sharedWith(b, chosen) - sharedWith(a, chosen))[0];
}

export function newDraft(name: string, sets: readonly PictureSet[]): Draft {
  return draftOf(withPeople(emptyRecord(NEW_SET, freeName(name, sets), name)));
}

export function isCalled(set: PictureSet, name: string): boolean {
  return name !== '' && [set.name, set.folder].some((own) => sameName(own, name));
}

function freeName(name: string, sets: readonly PictureSet[], copy = 1): string {
  const wanted = copy === 1 ? name : `${titleOf({ name })} (${copy})`;
  const isTaken = sets.some((set) => sameName(titleOf(set), titleOf({ name: wanted })));
  return isTaken ? freeName(name, sets, copy + 1) : wanted;
}
