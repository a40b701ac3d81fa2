// What kind of file each is, and what the zips among them hold.
import { ok, type Result, refuse } from '../../core/result.ts';
import { isListName, isPictureName, isStray, sourceOf, withoutFolders } from '../sets/file-names.ts';
import { FILE_LIMITS, MEGABYTE } from './limits.ts';
import type { Fault, Skipped } from './skipped.ts';
import { inFolder, type PictureFile } from './sources.ts';

const SIGNATURES = { pdf: /^\s*%PDF-/, zip: /^PK/, heic: /^.{4}ftyp(hei|hev|mif1.{4}mif1hei)/s };
/** A file of Word, PowerPoint or LibreOffice is a zip with one of these. */
const DOCUMENT_PARTS = ['[Content_Types].xml', 'mimetype'];

/** By its first bytes. Any other file may be a picture. */
export async function kindOf(file: Blob): Promise<string | undefined> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 32).arrayBuffer()));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export function titleOfFile(path: string): string {
  return withoutFolders(sourceOf(path));
}

/** The files with each zip's in its place, and without what systems leave in folders. `title` is the first zip's. */
export async function unpack(
  chosen: readonly PictureFile[],
  signal: AbortSignal,
): Promise<{ files: PictureFile[]; skipped: Skipped[]; title: string }> {
  const groups: PictureFile[][] = [];
  const skipped: Skipped[] = [];
  let title = '';
  for (const file of chosen.filter(({ path }) => !isStray(path))) {
    if (signal.aborted) break;
    const opened = await openIfZip(file).catch(() => undefined);
    if (!opened) groups.push([file]);
    else if (!opened.ok) skipped.push({ path: file.path, reason: opened.reason });
    else {
      groups.push(inFolder('', opened.value).files.filter(({ path }) => !isStray(path)));
      title ||= titleOfFile(file.path);
    }
  }
  return { files: groups.flat(), skipped, title };
}

async function openIfZip({
  path,
  size,
  read,
}: PictureFile): Promise<Result<PictureFile[], Fault> | undefined> {
  if (isPictureName(path) || isListName(path)) return undefined;
  const zip = await read();
  if ((await kindOf(zip)) !== 'zip') return /\.zip$/i.test(path) ? refuse('zipDamaged') : undefined;
  if (size() > FILE_LIMITS.megabytes * MEGABYTE) return refuse('fileTooLarge');
  const files = await (await import('./unzip.ts')).unzip(zip);
  if (!files.ok) return files;
  if (files.value.some((file) => DOCUMENT_PARTS.includes(file.path))) return refuse('document');
  return files.value.length > 0 ? ok(files.value) : refuse('zipEmpty');
}
