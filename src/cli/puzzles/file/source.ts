import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { printable } from '../../../core/text.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { decode, NotText } from '../../decode.ts';
import { blame } from '../../file-error.ts';
import { t } from '../messages/index.ts';
import type { FileSource } from '../puzzle.ts';
import { entriesIn } from './entries.ts';
import { type Entry, LONGEST } from './fields.ts';

/** The entries of a file, or of standard input for `-`, in batches of all that have arrived. */
export async function* entriesOf(source: FileSource): AsyncGenerator<Entry[]> {
  const { path } = source;
  try {
    const bytes = path === '-' ? process.stdin : createReadStream(path);
    await once(bytes, 'readable');
    const start: Buffer | null = bytes.read();
    if (start?.toString('latin1', 0, 4) === 'PAR1') {
      bytes.destroy();
      return yield* (await import('./parquet.ts')).entriesOfParquet(path);
    }
    if (start) bytes.unshift(start);
    yield* entriesIn(linesIn(decode(bytes, source)), source);
  } catch (error) {
    if (error instanceof NotText) throw new BadInput(t().notText(printable(path)));
    blame(printable(path))(error as NodeJS.ErrnoException);
  }
}

async function* linesIn(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let [unfinished, afterReturn] = ['', false];
  for await (const piece of pieces) {
    const text: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    if (piece) afterReturn = piece.endsWith('\r');
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > LONGEST.json) throw new BadInput(t().tooLarge(LONGEST.json));
    yield lines;
  }
  yield [unfinished];
}
