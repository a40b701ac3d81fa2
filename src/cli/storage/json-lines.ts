import { appendFileSync, closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream';
import split from 'split2';
import type { CollectionBackend } from '../../storage/collection.ts';
import { parseJson } from '../../storage/format.ts';
import { isThere } from './is-there.ts';
import { makePrivateFolder, PRIVATE_FILE } from './privacy.ts';

const NEWLINE = 0x0a;
const BATCH = 400;

/** A collection in a file that is only ever appended to, so that two writers lose nothing. */
export function jsonLinesBackend(path: string, asidePath: string): CollectionBackend {
  return {
    read: () => readLines(path),
    // The line is written before this returns, so a round is safe even if the program ends at once.
    add: async (records) => appendLines(path, records),
    // A line stays where it is, and each reader passes over it.
    moveAside: async () => undefined,
    addAside: async (values) => appendLines(asidePath, values),
    async readAside() {
      const values: unknown[] = [];
      for await (const batch of readLines(asidePath)) values.push(...batch);
      return values;
    },
  };
}

/** A line that is not JSON is given as text. `node:readline` would also break lines at U+2028. */
async function* readLines(path: string): AsyncGenerator<unknown[]> {
  if (!isThere(path)) return;
  let batch: unknown[] = [];
  // An error ends the last stream too, and so reaches the loop.
  for await (const line of pipeline(
    createReadStream(path, { highWaterMark: 1 << 20 }),
    split(/[\r\n]/),
    () => undefined,
  )) {
    const text = line.trim();
    if (text !== '') batch.push(parseJson(text) ?? line);
    if (batch.length < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

function appendLines(path: string, records: readonly unknown[]): void {
  makePrivateFolder(dirname(path));
  const file = openSync(path, 'a+', PRIVATE_FILE);
  try {
    const { size } = fstatSync(file);
    const last = Buffer.of(NEWLINE);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // A half-written last line is closed first, so that it cannot spoil the next.
    const lead = last[0] === NEWLINE ? '' : '\n';
    appendFileSync(file, lead + records.map(toLine).join(''));
  } finally {
    closeSync(file);
  }
}

/** The two line separators are escaped for the sake of readers that break at them. */
function toLine(record: unknown): string {
  return `${JSON.stringify(record).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}
