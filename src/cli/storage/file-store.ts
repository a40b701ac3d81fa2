import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import type { StoreBackend } from '../../storage/store.ts';
import { isThere } from './is-there.ts';
import { replaceFile } from './replace-file.ts';

/** A lock this old was left by a process that died. */
const STALE_LOCK_MS = 3000;
const LOCK_RETRY_MS = 10;
const LOCK_ATTEMPTS = (2 * STALE_LOCK_MS) / LOCK_RETRY_MS;

/** One file a key. Colons, which Windows forbids in names, are written as dots. */
export function fileBackend(folder: string): StoreBackend {
  const pathOf = (key: string): string => join(folder, key.replaceAll(':', '.'));
  return {
    get: (key) => (isThere(pathOf(key)) ? readFileSync(pathOf(key), 'utf8') : null),
    set(key, text) {
      mkdirSync(folder, { recursive: true });
      replaceFile(pathOf(key), [text]);
    },
    remove: (key) => rmSync(pathOf(key), { force: true }),
    keys: () => (isThere(folder) ? readdirSync(folder) : []).map((name) => name.replaceAll('.', ':')),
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
