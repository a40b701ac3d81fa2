import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export type Chunks = Iterable<string | Uint8Array>;

/**
 * Leaves the old file or the whole new one, whatever happens. The libraries for this (write-file-atomic 7,
 * atomically 2) do not notice a short write, and so put half a file in place when the disk fills.
 */
export function replaceFile(path: string, chunks: Chunks, { durable = false } = {}): void {
  const draft = join(dirname(path), `.zihin-draft-${process.pid}`);
  const old = statSync(path, { throwIfNoEntry: false });
  const file = openSync(draft, 'w');
  try {
    try {
      if (old) fchmodSync(file, old.mode);
      for (const chunk of chunks) writeFileSync(file, chunk);
      if (durable) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
