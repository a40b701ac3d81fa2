// All that was chosen at once, as one batch.
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Batch, Incoming } from '../draft/draft.ts';
import { isListName, isPictureName, plainestFirst } from '../sets/file-names.ts';
import { SET_SIZE } from '../sets/picture-set.ts';
import { repeatedPhotos } from './overlap.ts';
import { type Reading, readFile, type Take, together } from './read-file.ts';
import type { Skipped } from './skipped.ts';
import type { PictureFile } from './sources.ts';
import { titleOfFile, unpack } from './unpack.ts';
import type { LooseList } from './with-lists.ts';

/** `title` is that of the zip, roster, sheet or list that the pictures came with. `list` named none of them. */
export type Chosen = Batch & { title: string; list?: LooseList };
/** The reason for having nothing is that there were so many pictures. */
export type Read = { chosen: Result<Chosen, number>; skipped: Skipped[] };

/** So many of a folder's files may yet turn out to be unreadable. */
const ALLOWANCE = 20;
/** More pictures than a roster has screenshots are not searched for photos. */
const MOST_SHEETS = 8;

/**
 * One at a time, so that only one is ever decoded. `takeOf` is asked what a picture that comes alone is.
 * Undefined if it was cancelled.
 */
export async function readFiles(
  given: readonly PictureFile[],
  takeOf: (path: string) => Take,
  reading: Reading,
): Promise<Read | undefined> {
  const unpacked = await unpack(given, reading.signal);
  const { skipped } = unpacked;
  const lists = unpacked.files.filter(({ path }) => isListName(path));
  const wanted = plainestFirst(unpacked.files.filter(({ path }) => !isListName(path)));
  const likely = (among: PictureFile[]): PictureFile[] => among.filter(({ path }) => isPictureName(path));
  const mostFiles = SET_SIZE.max + ALLOWANCE;
  // Files of different sizes are no copies of each other.
  if (wanted.length > mostFiles && new Set(likely(wanted).map(({ size }) => size())).size > mostFiles)
    return { chosen: refuse(likely(wanted).length), skipped: [] };

  const takeAmong = (path: string): Take => {
    const alone = takeOf(path);
    if (wanted.length === 1 || alone === 'photo') return alone;
    return wanted.length <= MOST_SHEETS ? 'either' : 'photo';
  };
  const batches: Batch[] = [];
  const seen = new Set<string>();
  let { title } = unpacked;
  for (const [index, file] of wanted.entries()) {
    reading.onProgress(index + 1, wanted.length, 'picture');
    const read = await readFile(file, takeAmong(file.path), reading);
    if (reading.signal.aborted) return undefined;
    if (!read.ok) {
      skipped.push({ path: file.path, reason: read.reason });
      continue;
    }
    batches.push(read.value);
    if (read.value.pictures.every(({ told }) => told !== undefined)) title ||= titleOfFile(file.path);
    for (const { data } of read.value.pictures) seen.add(data);
    if (seen.size > SET_SIZE.max)
      return { chosen: refuse(seen.size + likely(wanted.slice(index + 1)).length), skipped };
  }

  const repeated = repeatedPhotos(batches);
  const all = together(batches);
  const once = { ...all, pictures: all.pictures.filter((picture) => !repeated.includes(picture)) };
  const listed =
    lists.length > 0 ? await (await import('./with-lists.ts')).withLists(once, lists) : undefined;
  const { batch = once, list, path = '' } = listed ?? {};
  const copies = batch.pictures.filter(isCopy);
  skipped.push(
    ...(listed?.skipped ?? []),
    ...copies.map(({ origin }): Skipped => ({ path: origin, reason: 'duplicate' })),
  );
  const pictures = batch.pictures.filter((picture) => !copies.includes(picture));
  return { chosen: ok({ ...batch, pictures, list, title: title || titleOfFile(path) }), skipped };
}

function isCopy({ data }: Incoming, index: number, all: Incoming[]): boolean {
  return all.findIndex((other) => other.data === data) < index;
}
