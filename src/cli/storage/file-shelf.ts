import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import lockfile from 'proper-lockfile';
import type { Shelf } from '../../core/store.ts';

/** A lock this old was left by a process that died. */
const STALE_LOCK_MS = 3000;
const LOCK_RETRY_MS = 10;
const LOCK_ATTEMPTS = (2 * STALE_LOCK_MS) / LOCK_RETRY_MS;

/** One file a key. Colons, which Windows forbids in names, are written as dots. */
export function fileShelf(folder: string): Shelf {
  const pathOf = (key: string): string => join(folder, key.replaceAll(':', '.'));
  return {
    get: (key) => (existsSync(pathOf(key)) ? readFileSync(pathOf(key), 'utf8') : null),
    set: (key, text) => writeWhole(pathOf(key), text),
    remove: (key) => rmSync(pathOf(key), { force: true }),
    keys: () => (existsSync(folder) ? readdirSync(folder) : []).map((name) => name.replaceAll('.', ':')),
    exclusive(work) {
      const release = lock(folder);
      try {
        return work();
      } finally {
        release();
      }
    },
  };
}

/** Writes beside the file and renames, so that a reader, or a crash, never meets half of it. */
function writeWhole(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.draft-${process.pid}`);
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function lock(folder: string): () => void {
  mkdirSync(folder, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    try {
      return lockfile.lockSync(folder, { lockfilePath: join(folder, '.lock'), stale: STALE_LOCK_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || attempt === LOCK_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_RETRY_MS);
    }
  }
}
