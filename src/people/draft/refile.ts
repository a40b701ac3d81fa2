// A person's photos as a newer folder or roster has them.
import { withoutFolders } from '../sets/file-names.ts';
import { type Batch, type Incoming, isTyped, nameKey, type Photo, type Row } from './draft.ts';
import type { Naming } from './naming.ts';

/** `strays` are photos taken from the row, since they may have been misfiled. */
type Refiled = { row: Row; strays: { photo: Photo; file: Incoming }[] };

/** A picture from a set's first version has no digest. */
export function fileOf({ digest, data }: Photo, files: readonly Incoming[]): Incoming | undefined {
  return files.find((file) => (digest === undefined ? file.data === data : file.digest === digest));
}

export function refile(row: Row, { pictures, unpictured }: Batch, naming: Naming): Refiled {
  const isListed = unpictured.some((name) => nameKey(name) === nameKey(row.name));
  const names = new Set(
    row.photos.map((photo) => naming.nameOf(fileOf(photo, pictures) ?? {})).filter(Boolean),
  );
  const refiled: Refiled = { row: { ...row, photos: [] }, strays: [] };
  for (const photo of row.photos) {
    const isFiled = photo.source !== undefined && !photo.isLoose && photo.gone !== 'removed';
    const file = isFiled ? fileOf(photo, pictures) : undefined;
    if (!file) {
      refiled.row.photos.push(isFiled && !isListed ? { ...photo, gone: 'missing' } : photo);
      continue;
    }
    const { source, digest, origin, from, original } = file;
    const moved = { ...photo, source, digest, origin, from, original, gone: undefined };
    const name = newNameOf(photo, file, naming);
    // Where one of somebody's files is renamed and the others are not, it may be somebody else's.
    if (name && names.size > 1 && refiled.strays.length < row.photos.length - 1)
      refiled.strays.push({ photo: moved, file });
    else {
      refiled.row.photos.push({ ...moved, name: name || photo.name });
      if (name && !isTyped(row)) refiled.row.name = name;
    }
  }
  return refiled;
}

/** Empty unless the file or the roster now says another name. */
function newNameOf(photo: Photo, file: Incoming, { nameOf }: Naming): string {
  // One roster prints in capitals what another does not.
  const isSame =
    file.told === undefined ? nameOf(file) === nameOf(photo) : nameKey(file.told) === nameKey(photo.name);
  // A file that bears its person's name keeps it, whatever folder it moves to.
  const isStillBorne =
    photo.name !== '' && nameOf({ ...file, source: withoutFolders(file.source) }) === photo.name;
  return file.isDoubtful || isStillBorne || isSame ? '' : nameOf(file);
}
