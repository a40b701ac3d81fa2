import { Readable } from 'node:stream';
import { vi } from 'vitest';

/** Stands in for a standard stream. With `failure`, every write fails. */
export function capture(name: 'stdout' | 'stderr', { isTTY = false, failure = '' } = {}): { text: string } {
  const stream = {
    text: '',
    isTTY,
    hasColors: () => true,
    on: () => stream,
    off: () => stream,
    write(text: string, done?: (error: unknown) => void) {
      stream.text += text;
      done?.(failure ? Object.assign(new Error(failure), { code: failure }) : null);
    },
  };
  vi.spyOn(process, name, 'get').mockReturnValue(stream as never);
  return stream;
}

export function pipeIn(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): void {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(chunks) as never);
}
