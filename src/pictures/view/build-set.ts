import { hashText } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { isPictureName, isStrayName, MAX_PICTURE_MB, type PictureSet, SET_SIZE } from '../picture-set.ts';

/** A file that is read only once it is known to be wanted. */
export type PictureFile = { name: string; size: number; read(): Promise<Blob> };
type Skipped = { name: string; reason: 'unreadable' | 'duplicate' | 'tooLarge' };
/** The reason for having no set is the number of pictures that there were. */
export type Built = { set: Result<PictureSet, number>; skipped: Skipped[] };

const SIDE = 256;
const DIGEST_BYTES = 4096;

export async function buildSet(
  name: string,
  files: readonly PictureFile[],
  onProgress: (done: number, count: number) => void,
): Promise<Built> {
  const wanted = files.filter((file) => !isStrayName(file.name));
  wanted.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const pictures: PictureSet['pictures'] = [];
  const sources: string[] = [];
  const skipped: Skipped[] = [];
  for (const [index, file] of wanted.entries()) {
    if (pictures.length > SET_SIZE.max) return { set: refuse(wanted.length - skipped.length), skipped };
    onProgress(index + 1, wanted.length);
    const read = await readPicture(file);
    if (!read.ok) skipped.push({ name: file.name, reason: read.reason });
    else if (pictures.some((other) => other.data === read.value.data))
      skipped.push({ name: file.name, reason: 'duplicate' });
    else {
      pictures.push({ name: freeName(file.name, pictures), data: read.value.data });
      sources.push(`${pictures.at(-1)?.name} ${read.value.digest}`);
    }
  }
  if (pictures.length < SET_SIZE.min || pictures.length > SET_SIZE.max)
    return { set: refuse(pictures.length), skipped };
  // An id made from the files, not from what a browser encodes them as, makes one folder one set everywhere.
  const id = [JSON.stringify(sources), name + pictures.length]
    .map((text) => (hashText(text) >>> 0).toString(36))
    .join('-');
  return { set: ok({ id, name, pictures }), skipped };
}

async function readPicture(
  file: PictureFile,
): Promise<Result<{ data: string; digest: number }, Skipped['reason']>> {
  if (!isPictureName(file.name)) return refuse('unreadable');
  if (file.size > MAX_PICTURE_MB * 2 ** 20) return refuse('tooLarge');
  try {
    const blob = await file.read();
    // Decoding turns a sideways phone photo upright, by its EXIF tag.
    const bitmap = await createImageBitmap(blob);
    const scale = Math.min(1, SIDE / Math.max(bitmap.width, bitmap.height));
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(bitmap.width * scale);
    canvas.height = Math.ceil(bitmap.height * scale);
    const context = canvas.getContext('2d');
    if (!context) return refuse('unreadable');
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    return ok({
      data: canvas.toDataURL('image/webp', 0.85),
      digest: digestOf(new Uint8Array(await blob.arrayBuffer())),
    });
  } catch {
    return refuse('unreadable');
  }
}

/** Of a few thousand bytes spread over the file, which is enough to tell photos apart and takes no time. */
function digestOf(bytes: Uint8Array): number {
  const stride = Math.ceil(bytes.length / DIGEST_BYTES);
  const sample = Array.from(
    { length: Math.ceil(bytes.length / stride) },
    (_, index) => bytes[index * stride],
  );
  return hashText(`${bytes.length} ${sample}`);
}

/** The file's base name, numbered if another picture has it already. */
function freeName(fileName: string, taken: PictureSet['pictures']): string {
  const base = fileName.replace(/\.\w+$/, '').normalize('NFC');
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? base : `${base} (${copy})`;
    if (!taken.some((picture) => picture.name === name)) return name;
  }
}
