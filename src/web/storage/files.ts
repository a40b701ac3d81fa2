import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import type { BackupFile } from '../../storage/backup/read.ts';

export function backupFile(file: File): BackupFile {
  return {
    size: file.size,
    async *text() {
      const decoder = new TextDecoder(getBOMEncoding(await file.slice(0, 3).arrayBuffer()) ?? 'utf-8', {
        fatal: true,
      });
      const reader = file.stream().getReader();
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        yield decoder.decode(piece.value, { stream: true });
      }
    },
  };
}

export function download(name: string, type: string, chunks: Iterable<string>): void {
  const link = document.createElement('a');
  link.download = name;
  // Each chunk is handed to the browser as it is made, rather than all held here at once.
  link.href = URL.createObjectURL(
    new Blob(
      Array.from(chunks, (chunk) => new Blob([chunk])),
      { type },
    ),
  );
  link.click();
  // Some browsers read the address well after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
