// Which set chosen files belong to. It is only ever offered: Who is who shows the update before it is saved.
import { sameName } from '../../core/text.ts';
import { sharedWith } from '../draft/bring-in.ts';
import { type Draft, draftOf, NEW_SET } from '../draft/draft.ts';
import { type PictureSet, titleOf, withPeople } from '../sets/picture-set.ts';
import { emptyRecord } from '../sets/record.ts';
import type { Chosen } from './read-files.ts';

/** Whether these are a newer copy of all that a draft was made from. Schools give many folders and rosters one name. */
export function isUpdateOf(draft: Draft, name: string, chosen: Chosen): boolean {
  if (name === '') return false;
  const shared = sharedWith(draft, chosen);
  const isAkin = shared > 1 || samePictures(draft, chosen) > 0;
  return shared > draft.rows.length / 2 || (isAkin && isCalled(draft.set, name));
}

/** `name` is empty for loose pictures. */
export function homeOf(sets: readonly PictureSet[], name: string, chosen: Chosen): Draft | undefined {
  const isHome = (draft: Draft): boolean =>
    name === '' ? draft.set.name === '' || samePictures(draft, chosen) > 0 : isUpdateOf(draft, name, chosen);
  const signs: ((draft: Draft) => number)[] = [
    (draft) => samePictures(draft, chosen),
    (draft) => sharedWith(draft, chosen),
    (draft) => Number(isCalled(draft.set, name)),
  ];
  const likelierFirst = (a: Draft, b: Draft): number =>
    signs.map((sign) => sign(b) - sign(a)).find(Boolean) ?? 0;
  return sets.map(draftOf).filter(isHome).sort(likelierFirst)[0];
}

function samePictures({ set }: Draft, { pictures }: Chosen): number {
  return pictures.filter((file) => set.pictures.some(({ digest }) => digest === file.digest)).length;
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
