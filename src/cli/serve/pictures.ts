import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { type FolderListing, isPictureName, SET_SIZE } from '../../pictures/picture-set.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { blame } from '../file-error.ts';
import { t } from '../messages/index.ts';

/** The pictures directly in a folder. Links are left out, since they could lead anywhere. */
export async function listPictures(folder: string): Promise<FolderListing> {
  const entries = await readdir(folder, { withFileTypes: true });
  const pictures = entries.filter((entry) => entry.isFile() && isPictureName(entry.name));
  const files = pictures.map(async ({ name }) => {
    const { size, mtimeMs } = await stat(join(folder, name));
    return { name, size, modified: mtimeMs };
  });
  return { name: basename(resolve(folder)), files: await Promise.all(files) };
}

export async function checkPictures(folder: string): Promise<void> {
  const { files } = await listPictures(folder).catch(blame(folder));
  if (files.length < SET_SIZE.min || files.length > SET_SIZE.max) {
    throw new BadInput(t().pictureCount(folder, files.length, SET_SIZE.min, SET_SIZE.max));
  }
}
