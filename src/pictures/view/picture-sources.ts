import { fromEvent } from 'file-selector';
import type { FolderListing } from '../picture-set.ts';
import type { PictureFile } from './build-set.ts';

/** `name` is the folder's, or empty for loose files. */
export type Source = { name: string; files: PictureFile[] };

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function fromFiles(
  files: readonly File[],
  name = files[0]?.webkitRelativePath.split('/')[0] ?? '',
): Source {
  return { name, files: files.map((file) => ({ name: file.name, size: file.size, read: async () => file })) };
}

export async function fromDrop(event: DragEvent): Promise<Source> {
  const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
  const files = (await fromEvent(event)).filter((file) => file instanceof File);
  return fromFiles(files, entries.find((entry) => entry?.isDirectory)?.name ?? '');
}

/** The folder that `zihin --pictures` serves, if it does; `stamp` changes when the folder does. */
export async function fromServer(): Promise<(Source & { stamp: string }) | undefined> {
  if (import.meta.env.MODE !== 'site' || !LOOPBACK.includes(location.hostname)) return undefined;
  const listing: FolderListing | null = await fetch('pictures.json')
    .then((response) => response.json())
    .catch(() => null);
  if (!listing) return undefined;
  const read = async (name: string): Promise<Blob> =>
    (await fetch(`pictures/${encodeURIComponent(name)}`)).blob();
  const files = listing.files.map(({ name, size }) => ({ name, size, read: () => read(name) }));
  return { name: listing.name, files, stamp: JSON.stringify(listing) };
}
