import { closeSync, fsyncSync, openSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PRIVATE_FILE } from './privacy.ts';
import { retrying } from './retry.ts';

/** What Windows answers while a virus scanner or an indexer has a file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const HELD_FOR_MS = 500;

/**
 * Leaves the old file or the whole new one, whatever happens. The libraries for this (write-file-atomic 7,
 * atomically 2) do not notice a short write, and so put half a file in place when the disk fills.
 */
export function replaceFile(path: string, chunks: Iterable<string>, { durable = false } = {}): void {
  const draft = join(dirname(path), `.zihin-draft-${process.pid}`);
  const file = openSync(draft, 'w', PRIVATE_FILE);
  try {
    try {
      for (const chunk of chunks) writeFileSync(file, chunk);
      if (durable) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    retrying(HELD, HELD_FOR_MS, () => renameSync(draft, path));
  } catch (error) {
    removeFile(draft);
    throw error;
  }
}

/** Not `rmSync`: on Windows, Node 24.0 to 24.13 aborts in it, or does nothing, if the path is not ASCII. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
