import { fromEvent } from 'file-selector';
import { idOf } from '../../core/random.ts';
import { isPictureName, isStray } from '../sets/file-names.ts';
import type { FolderListing } from '../sets/listing.ts';

/** A file that is read only once it is known to be wanted. Even its size is a trip to the disk. */
export type PictureFile = {
  /** From the chosen folder. */
  path: string;
  /** Whether its name may have been misread. */
  isDoubtful?: boolean;
  size(): number;
  read(): Promise<Blob>;
};

/** `name` is the folder's, or empty for loose files. */
export type Source = { name: string; files: PictureFile[] };

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A dropped file has its path in `relativePath`. */
export function fromFiles(files: readonly (File & { relativePath?: string })[]): Source {
  return inFolder(
    '',
    files.map((file) => ({
      path: (file.relativePath ?? (file.webkitRelativePath || file.name)).replace(/^\.?\//, ''),
      size: () => file.size,
      read: async () => file,
    })),
  );
}

export async function fromDrop(event: DragEvent): Promise<Source> {
  return fromFiles((await fromEvent(event)).filter((file) => file instanceof File));
}

/** The folder that `zihin --pictures` serves, if it does; `stamp` changes with the folder, and at each run. */
export async function fromServer(): Promise<(Source & { stamp: string }) | undefined> {
  if (import.meta.env.MODE !== 'site' || !LOOPBACK.includes(location.hostname)) return undefined;
  const listing: FolderListing | null = await fetch('pictures.json')
    .then((response) => response.json())
    .catch(() => null);
  if (!listing) return undefined;
  const read = async (name: string): Promise<Blob> => {
    if (!isPictureName(name)) throw new Error('Only pictures are served.');
    return (await fetch(`pictures/${encodeURIComponent(name)}`)).blob();
  };
  const files = listing.files.map(({ name, size }) => ({
    path: name,
    size: () => size,
    read: () => read(name),
  }));
  return { ...inFolder(listing.name, files), stamp: idOf(JSON.stringify(listing)) };
}

/** A folder that holds all the pictures is the set's, not a person's. The outermost gives the name. */
export function inFolder(name: string, files: PictureFile[]): Source {
  const all = files.map(({ path }) => path).filter((path) => !isStray(path));
  const paths = all.some(isPictureName) ? all.filter(isPictureName) : all;
  const folder = /^[^/]+\//.exec(paths[0] ?? '')?.[0];
  if (!folder || !paths.every((path) => path.startsWith(folder))) return { name, files };
  const within = files.map((file) =>
    file.path.startsWith(folder) ? { ...file, path: file.path.slice(folder.length) } : file,
  );
  return inFolder(name || folder.slice(0, -1).normalize('NFC'), within);
}
