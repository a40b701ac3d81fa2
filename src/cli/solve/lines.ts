import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { detectEncoding, printable } from '../../core/text.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { blame } from '../file-error.ts';
import { t } from './messages/index.ts';

/** No more than this is kept of a line while waiting for its end, so that any file fits in memory. */
export const LONGEST_LINE = 10_000;

/** The lines of a text file, or of standard input for `-`, as they arrive. */
export async function* linesOf(path: string): AsyncGenerator<string> {
  try {
    yield* splitLines(decode(path === '-' ? process.stdin : createReadStream(path), path));
  } catch (error) {
    if (error instanceof Error && 'code' in error) blame(printable(path))(error as NodeJS.ErrnoException);
    throw error;
  }
}

async function* decode(chunks: AsyncIterable<Buffer>, path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let waiting: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    if (!decoder && waiting.length < 2) continue;
    const isFirst = !decoder;
    decoder ??= new TextDecoder(encodingOf(waiting));
    const text = decoder.decode(waiting, { stream: true });
    if (isFirst && text.includes('\0')) throw new BadInput(t().notText(printable(path)));
    yield text;
    waiting = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(waiting);
}

/**
 * Spreadsheets on Windows save in the system's code page. Only the Chinese one matters:
 * the words that a header is known by in the other languages are ASCII.
 */
function encodingOf(start: Buffer): string {
  const encoding = detectEncoding(start);
  const wholeLines = start.subarray(0, start.lastIndexOf('\n') + 1);
  return encoding === 'utf-8' && !isUtf8(wholeLines) ? 'gb18030' : encoding;
}

async function* splitLines(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of texts) {
    if (text === '') continue;
    // The two halves of a CRLF may come in different chunks.
    const lines: string[] = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE + 1);
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
