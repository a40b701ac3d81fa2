// What saving a draft does to its set: only what the player saw change, so edits from elsewhere stand beside it.
import { freeId, nextStamp, removePerson, removePictures, renameSet, write } from '../sets/edit.ts';
import { findPerson, withPeople } from '../sets/picture-set.ts';
import { type Change, factId, type Picture, parted, type SetRecord } from '../sets/record.ts';
import { applied } from '../sets/unite.ts';
import { type Draft, isLeaving, type Photo, type Row, shownPhotos, staying } from './draft.ts';

export function changesOf(draft: Draft): Change[] {
  const { set, title } = draft;
  const at = nextStamp(set);
  const rows = staying(draft).map((row) => ({ row, id: personId(set, row) }));
  const changes = [
    ...(title === set.name ? [] : [renameSet(set, title)]),
    ...draft.rows.flatMap(withdrawn),
    ...rows.map(({ row, id }) => gathered(set, row, id, at)),
  ];
  const after = withPeople(applied(set, ...changes));
  const writings = rows.flatMap(({ row, id }) => {
    const person = findPerson(after, id);
    if (!person) return [];
    const isChosen = (row.namedBy === 'player' || row.people.length > 1) && person.otherNames.length > 0;
    return [
      person.name !== row.name || isChosen ? write(after, person, 'name', row.name, at) : {},
      person.note === row.note ? {} : write(after, person, 'note', row.note, at),
    ];
  });
  return [...changes, ...writings].filter((change) => Object.values(change).flat().length > 0);
}

/** From the files, not from what a browser encodes them as, so one folder is one set everywhere. */
export function idFromContents({ folder, pictures }: SetRecord): string {
  return factId(folder, ...pictures.map(({ id, source }) => [id, source]));
}

/** By content and never by name, or two devices that each gain an Emma would have one between them. */
function personId(set: SetRecord, row: Row): string {
  const photos = shownPhotos(row);
  const kept = photos.find((photo) => photo.kept)?.kept;
  return (
    row.people[0]?.id ??
    (kept ? parted(kept).person : freeId(set, ...photos.map(({ digest }) => digest).sort()))
  );
}

function withdrawn(row: Row): Change[] {
  const kept = (photos: Photo[]): Picture[] => photos.flatMap((photo) => photo.kept ?? []);
  return [
    removePictures(kept(row.photos.filter(({ gone }) => row.isRemoved || gone === 'removed'))),
    { removed: kept(row.photos.filter(({ gone }) => gone)).map(({ id }) => id) },
    ...(isLeaving(row) ? row.people.map(removePerson) : []),
  ];
}

/** Makes a row's photos and people those of the person with this id. */
function gathered(set: SetRecord, row: Row, id: string, at: number): Change {
  const ownIds = row.people.flatMap((person) => [person.id, ...person.formerIds]);
  const photos = shownPhotos(row);
  const isOnlyNewOne = photos.filter(({ kept }) => !kept).length === 1;
  const pictures = photos.flatMap(({ kept, data, digest, oval, ...photo }): Picture | [] => {
    const source = photo.isLoose ? undefined : photo.source;
    // An empty box must not show the file's name again.
    const name = row.name === '' ? '' : photo.name;
    const file = {
      name,
      data,
      ...(source !== undefined && { source }),
      ...(digest !== undefined && { digest }),
      ...(oval && { oval }),
    };
    if (!kept) {
      const replaced = row.photos.filter(
        (old) => old.gone === 'missing' && (isOnlyNewOne || old.source === source),
      );
      const formerIds = replaced.flatMap((old) => (old.kept ? [old.kept.id, ...old.kept.formerIds] : []));
      return {
        id: freeId(set, id, digest),
        formerIds,
        person: id,
        ...file,
        at: row.people.length > 0 ? at : 0,
      };
    }
    const isSame =
      kept.name === name &&
      kept.data === data &&
      kept.source === source &&
      kept.digest === digest &&
      kept.oval === oval;
    const isOwn = ownIds.includes(kept.person);
    if (isOwn && isSame) return [];
    const { id: pictureId, formerIds, person } = isOwn ? kept : { ...parted(kept), person: id };
    return { id: pictureId, formerIds, person, ...file, at };
  });
  const formers = [
    ...row.people.slice(1).map((person) => person.id),
    ...(row.returned ? [row.returned] : []),
  ];
  return {
    pictures,
    removed: photos.flatMap(({ kept }) => (kept && !ownIds.includes(kept.person) ? kept.id : [])),
    links: formers.map((former) => [former, id]),
  };
}
