// Not fflate, which neither tells of a password nor reads an entry without holding the whole zip.
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { ok, type Result, refuse } from '../../core/result.ts';
import { ENCODINGS } from '../lists/encodings.ts';
import { FILE_LIMITS, MEGABYTE } from './limits.ts';
import type { PictureFile } from './sources.ts';

type Fault = 'zipPassword' | 'zipDamaged' | 'zipTooLarge' | 'zipMethod';
/** Stored, Deflate and Deflate64. */
const METHODS = [0, 8, 9];

/** A zip's files, each unpacked only when it is read. */
export async function unzip(zip: Blob): Promise<Result<PictureFile[], Fault>> {
  // The library's workers would need an address that the page's policy does not allow.
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkSignature: true });
  const entries = await reader.getEntries().catch(() => undefined);
  if (!entries) return refuse('zipDamaged');
  const files = entries.filter((entry) => !entry.directory);
  if (files.some(({ encrypted }) => encrypted)) return refuse('zipPassword');
  if (files.some(({ compressionMethod }) => !METHODS.includes(compressionMethod))) return refuse('zipMethod');
  const unpacked = files.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (unpacked > FILE_LIMITS.unpackedMegabytes * MEGABYTE) return refuse('zipTooLarge');

  // Older Windows writes names in its own code page, and the zip does not say which.
  const isUnmarked = ({ filenameUTF8, filename }: (typeof files)[number]): boolean =>
    !filenameUTF8 && /[^ -~]/.test(filename);
  const unmarked = files.filter(isUnmarked);
  const isChinese =
    unmarked.length > 0 &&
    (await encodingOf(unmarked.flatMap(({ rawFilename }) => [...rawFilename, 10]))) === 'gb18030';
  return ok(
    files.map((file) => ({
      path:
        isChinese && isUnmarked(file) ? new TextDecoder('gb18030').decode(file.rawFilename) : file.filename,
      isDoubtful: isUnmarked(file),
      size: () => file.uncompressedSize,
      read: () => file.getData(new BlobWriter()),
    })),
  );
}

async function encodingOf(bytes: number[]): Promise<string | undefined> {
  const { chardet } = await import('jschardet');
  return chardet
    .detect(Uint8Array.from(bytes), {
      includeEncodings: ENCODINGS.ofZips,
      noMatchEncoding: 'cp437',
      emptyInputEncoding: 'cp437',
    })
    .encoding?.toLowerCase();
}
