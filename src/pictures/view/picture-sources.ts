import type { FolderListing } from '../picture-set.ts';
import type { PictureFile } from './build-set.ts';

/** `name` is the folder's, or empty for loose files. */
export type Source = { name: string; files: PictureFile[] };

type Handle = FileSystemFileHandle | { kind: 'directory'; values(): AsyncIterable<Handle> };
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> };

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
  // Both must be asked for during the event. Chromium cannot read entries from `file://`, but has handles.
  const handles = [...transfer.items].flatMap((item: DroppedItem) => item.getAsFileSystemHandle?.() ?? []);
  const files =
    handles.length > 0 ? handles.map(async (handle) => filesOf(await handle)) : entries.map(filesIn);
  return fromFiles((await Promise.all(files)).flat(), folder.name);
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

async function filesOf(handle: Handle | null): Promise<File[]> {
  if (handle?.kind === 'file') return [await handle.getFile().catch(() => new File([], handle.name))];
  const files: File[] = [];
  for await (const inner of handle?.values() ?? []) files.push(...(await filesOf(inner)));
  return files;
}
