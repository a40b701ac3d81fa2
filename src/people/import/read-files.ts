import { idOf } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Incoming } from '../sets/edit.ts';
import { isHeic, isPictureName, isStray, plainestFirst, sourceOf } from '../sets/file-names.ts';
import { PICTURE_LIMITS, SET_SIZE } from '../sets/picture-set.ts';

/** A file that is read only once it is known to be wanted. Its path is from the chosen folder. Even its size is a trip to the disk. */
export type PictureFile = { path: string; size(): number; read(): Promise<Blob> };
export type Skipped = {
  path: string;
  reason: 'unreadable' | 'heic' | 'duplicate' | 'tooLarge' | 'tooManyPixels' | 'removed';
};
/** The reason for having no pictures is that there were so many. */
export type Read = { pictures: Result<Incoming[], number>; skipped: Skipped[] };

type Options = {
  scale(file: Blob): Promise<Result<string, 'tooManyPixels'>>;
  onProgress(done: number, count: number): void;
  signal: AbortSignal;
};

const DIGEST_BYTES = 4096;
/** So many of a folder's files may yet turn out to be unreadable. */
const ALLOWANCE = 20;

/** One at a time, so that only one is ever decoded. Undefined if it was cancelled. */
export async function readFiles(
  files: readonly PictureFile[],
  { scale, onProgress, signal }: Options,
): Promise<Read | undefined> {
  const wanted = plainestFirst(files.filter(({ path }) => !isStray(path)));
  const likely = (among: PictureFile[]): PictureFile[] => among.filter((file) => !faultOf(file));
  const mostFiles = SET_SIZE.max + ALLOWANCE;
  // Files of different sizes are no copies of each other.
  if (wanted.length > mostFiles && new Set(likely(wanted).map(({ size }) => size())).size > mostFiles)
    return { pictures: refuse(likely(wanted).length), skipped: [] };

  const pictures: Incoming[] = [];
  const skipped: Skipped[] = [];
  for (const [index, file] of wanted.entries()) {
    onProgress(index + 1, wanted.length);
    const read = await readPicture(file, scale);
    if (signal.aborted) return undefined;
    if (!read.ok) skipped.push({ path: file.path, reason: read.reason });
    else if (pictures.some(({ data }) => data === read.value.data))
      skipped.push({ path: file.path, reason: 'duplicate' });
    else if (pictures.push(read.value) > SET_SIZE.max)
      return { pictures: refuse(pictures.length + likely(wanted.slice(index + 1)).length), skipped };
  }
  return { pictures: ok(pictures), skipped };
}

function faultOf({ path, size }: PictureFile): Skipped['reason'] | undefined {
  if (!isPictureName(path)) return isHeic(path) ? 'heic' : 'unreadable';
  return size() > PICTURE_LIMITS.megabytes * 2 ** 20 ? 'tooLarge' : undefined;
}

async function readPicture(
  file: PictureFile,
  scale: Options['scale'],
): Promise<Result<Incoming, Skipped['reason']>> {
  const fault = faultOf(file);
  if (fault) return refuse(fault);
  try {
    const blob = await file.read();
    const scaled = await scale(blob);
    if (!scaled.ok) return scaled;
    const bytes = await blob.arrayBuffer();
    return ok({ source: sourceOf(file.path), data: scaled.value, digest: digestOf(new Uint8Array(bytes)) });
  } catch {
    return refuse('unreadable');
  }
}

/** Of a few thousand bytes spread over the file, which is enough to tell photos apart and takes no time. */
function digestOf(bytes: Uint8Array): string {
  const stride = Math.ceil(bytes.length / DIGEST_BYTES);
  const sample = Array.from(
    { length: Math.ceil(bytes.length / stride) },
    (_, index) => bytes[index * stride],
  );
  return idOf(`${bytes.length} ${sample}`);
}
