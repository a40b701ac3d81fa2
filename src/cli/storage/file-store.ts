import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import type { StoreBackend } from '../../storage/store.ts';
import { isThere } from './is-there.ts';
import { closeToOthers, makePrivateFolder } from './privacy.ts';
import { removeFile, replaceFile } from './replace-file.ts';
import { retrying } from './retry.ts';

/** A lock this old was left by a process that died. */
const STALE_LOCK_MS = 3000;

/** One file a key. Colons, which Windows forbids in names, are written as dots. */
export function fileBackend(folder: string): StoreBackend {
  closeToOthers(folder);
  const pathOf = (key: string): string => join(folder, key.replaceAll(':', '.'));
  return {
    get: (key) => (isThere(pathOf(key)) ? readFileSync(pathOf(key), 'utf8') : null),
    set(key, text) {
      makePrivateFolder(folder);
      replaceFile(pathOf(key), [text]);
    },
    remove: (key) => removeFile(pathOf(key)),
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
  makePrivateFolder(folder);
  return retrying(['ELOCKED'], 2 * STALE_LOCK_MS, () =>
    lockfile.lockSync(folder, { lockfilePath: join(folder, '.lock'), stale: STALE_LOCK_MS }),
  );
}
