import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { t as pictures } from '../../people/messages/index.ts';
import { isHeic, isPictureName, isStray } from '../../people/sets/file-names.ts';
import type { FolderListing } from '../../people/sets/listing.ts';
import { SET_SIZE } from '../../people/sets/picture-set.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { blame } from '../file-error.ts';
import { t } from '../messages/index.ts';

/** Far more than any set's folder has. It stops a home folder from being walked to its end. */
const MOST_ENTRIES = 2000;
/** The browser may yet find duplicates among them. */
const MOST_PICTURE_FILES = 2 * SET_SIZE.max;

/** Every file, so that the page can say which it skipped. Links are left out, since they could lead anywhere. */
export async function listPictures(folder: string): Promise<FolderListing> {
  const [folders, names]: [string[], string[]] = [[''], []];
  for (const within of folders) {
    for (const entry of await readdir(join(folder, within), { withFileTypes: true })) {
      if (isStray(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${within}${entry.name}/`);
      if (entry.isFile()) names.push(within + entry.name);
    }
    if (folders.length + names.length > MOST_ENTRIES)
      throw new BadInput(t().tooManyFiles(folder, SET_SIZE.max));
  }
  const files = names.sort().map(async (name) => {
    const { size, mtimeMs } = await stat(join(folder, name));
    return { name, size, modified: mtimeMs };
  });
  return {
    name: basename(resolve(folder)),
    files: await Promise.all(files),
    startedAt: performance.timeOrigin,
  };
}

export async function checkPictures(folder: string): Promise<void> {
  const { files } = await listPictures(folder).catch(blame(folder));
  const count = files.filter(({ name }) => isPictureName(name)).length;
  if (count >= SET_SIZE.min && count <= MOST_PICTURE_FILES) return;
  const advice = files.some(({ name }) => isHeic(name)) ? ` ${pictures().convertHeic}` : '';
  throw new BadInput(t().pictureCount(folder, count, SET_SIZE.min, SET_SIZE.max) + advice);
}
