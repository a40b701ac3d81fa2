import type { FolderListing } from '../pack.ts';
import type { PictureFile } from './build-pack.ts';

/** `name` is the folder's, or empty for loose files. */
export type Source = { name: string; files: PictureFile[] };

export function fromFiles(
  files: readonly File[],
  name = files[0]?.webkitRelativePath.split('/')[0] ?? '',
): Source {
  return { name, files: files.map((file) => ({ name: file.name, size: file.size, read: async () => file })) };
}

export async function fromDrop(transfer: DataTransfer): Promise<Source> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find(({ isDirectory }) => isDirectory);
  if (!folder) return fromFiles([...transfer.files]);
  return fromFiles((await Promise.all(entries.map(filesIn))).flat(), folder.name);
}

/** The folder that `zihin --pictures` serves, if it does; `stamp` changes when the folder does. */
export async function fromServer(): Promise<(Source & { stamp: string }) | undefined> {
  const listing: FolderListing | null = await fetch('pictures.json')
    .then((response) => response.json())
    .catch(() => null);
  if (!listing) return undefined;
  const read = async (name: string): Promise<Blob> =>
    (await fetch(`pictures/${encodeURIComponent(name)}`)).blob();
  const files = listing.files.map(({ name, size }) => ({ name, size, read: () => read(name) }));
  return { name: listing.name, files, stamp: JSON.stringify(listing) };
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const unreadable = new File([], entry.name);
    return [
      await new Promise<File>((done) => (entry as FileSystemFileEntry).file(done, () => done(unreadable))),
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is handed over a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done) => reader.readEntries(done, () => done([])));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}
