// One chosen file, as the pictures and names that it holds.
import { idOf } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { type Batch, type Incoming, placeIn } from '../draft/draft.ts';
import { pieceOf } from '../draft/edits.ts';
import { t } from '../messages/index.ts';
import { isHeic, isPictureName, sourceOf } from '../sets/file-names.ts';
import { PICTURE_LIMITS } from '../sets/picture-set.ts';
import { FILE_LIMITS, MEGABYTE } from './limits.ts';
import type { scaleDown } from './scale.ts';
import type { boxesIn, sheetOf } from './sheets.ts';
import type { Fault } from './skipped.ts';
import type { PictureFile } from './sources.ts';
import { kindOf, titleOfFile } from './unpack.ts';

/** All that needs a browser. */
export type Decoders = { scaleDown: typeof scaleDown; boxesIn: typeof boxesIn; sheetOf: typeof sheetOf };

export type Reading = Decoders & {
  signal: AbortSignal;
  onProgress(done: number, count: number, unit: 'picture' | 'page'): void;
};

/** What a picture is taken for: one person's, that unless photos are found in it, or one of many in any case. */
export type Take = 'photo' | 'either' | 'sheet';

const DIGEST_BYTES = 4096;

export async function readFile(
  file: PictureFile,
  take: Take,
  reading: Reading,
): Promise<Result<Batch, Fault>> {
  const { path } = file;
  const isPdfName = /\.pdf$/i.test(path);
  const megabytes = file.size() / MEGABYTE;
  const isTooLarge = megabytes > PICTURE_LIMITS.megabytes;
  if (isPictureName(path) && isTooLarge) return refuse('tooLarge');
  if (megabytes > FILE_LIMITS.megabytes) return refuse(isPdfName ? 'fileTooLarge' : 'unreadable');
  let kind = isHeic(path) ? 'heic' : undefined;
  try {
    const blob = await file.read();
    kind = (await kindOf(blob)) ?? kind;
    if (kind === 'pdf' || isPdfName)
      return await readRoster(blob, path, reading).catch(() => refuse('noPdfReader'));
    return isTooLarge ? refuse('unreadable') : await readPicture(blob, file, take, reading);
  } catch {
    return refuse(kind === 'heic' ? kind : 'unreadable');
  }
}

async function readPicture(
  blob: Blob,
  file: PictureFile,
  take: Take,
  reading: Reading,
): Promise<Result<Batch, Fault>> {
  const scaled = await reading.scaleDown(blob);
  if (!scaled.ok) return scaled;
  const cut = take !== 'photo' && (await readSheet(blob, titleOfFile(file.path), take, reading));
  if (cut) return ok(cut);
  const { path, isDoubtful, read } = file;
  const picture = { source: sourceOf(path), data: scaled.value, digest: await digestOf(blob) };
  return ok({
    pictures: [{ ...picture, origin: path, isDoubtful, original: read }],
    sheets: [],
    unpictured: [],
  });
}

async function readSheet(
  blob: Blob,
  title: string,
  take: Take,
  decoders: Decoders,
): Promise<Batch | undefined> {
  const boxes = await decoders.boxesIn(blob);
  if (boxes.length === 0 && take !== 'sheet') return undefined;
  const sheet = await decoders.sheetOf(blob, {
    title,
    digest: await digestOf(blob),
    isGrid: boxes.length > 0,
  });
  return {
    pictures: boxes.map((box, index) => pieceOf(sheet, box, index + 1)),
    sheets: [sheet],
    unpictured: [],
  };
}

async function readRoster(blob: Blob, path: string, reading: Reading): Promise<Result<Batch, Fault>> {
  const { readPdf } = await import('./pdf/read-pdf.ts');
  const { signal } = reading;
  const roster = await readPdf(blob, {
    signal,
    onProgress: (done, count) => reading.onProgress(done, count, 'page'),
  });
  if (!roster.ok) return roster;
  const title = titleOfFile(path);
  const pictures = roster.value.portraits.map(
    ({ data, digest, name, isDoubtful, page, text }, index): Incoming => ({
      source: placeIn(title, index + 1),
      digest,
      data,
      origin: [t().onPage(title, page), text].filter(Boolean).join(' · '),
      told: name,
      isDoubtful,
    }),
  );
  const batches: Batch[] = [{ pictures, sheets: [], unpictured: roster.value.unpictured }];
  for (const { page, image } of roster.value.scans) {
    const scanned = !signal.aborted && (await readSheet(image, t().onPage(title, page), 'sheet', reading));
    if (scanned) batches.push(scanned);
  }
  return ok(together(batches));
}

export function together(batches: readonly Batch[]): Batch {
  return {
    pictures: batches.flatMap(({ pictures }) => pictures),
    sheets: batches.flatMap(({ sheets }) => sheets),
    unpictured: batches.flatMap(({ unpictured }) => unpictured),
  };
}

/** Of a few thousand bytes spread over the file, which is enough to tell photos apart and takes no time. */
async function digestOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const stride = Math.ceil(bytes.length / DIGEST_BYTES);
  const sample = Array.from(
    { length: Math.ceil(bytes.length / stride) },
    (_, index) => bytes[index * stride],
  );
  return idOf(`${bytes.length} ${sample}`);
}
