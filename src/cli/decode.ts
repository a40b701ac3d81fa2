import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { quoted } from '../core/text.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';

/** The Turkish code page also reads the Western one's × and ÷. */
const DETECTION = {
  includeEncodings: ['utf-8', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp1254'],
  noMatchEncoding: 'utf-8',
};

/** Stands for bytes that did not decode. No text holds it, whereas a model's reply may well hold U+FFFD. */
export const UNDECODED = '\udfff\udfff';

/** What ×, ÷ and − become when GBK or UTF-8 is taken for a Western code page, as a file with few of them may be. */
const GARBLED = /\ufffd|¡[ÁÂ]|Ã[—·]|âˆ’/g;

export class NotText extends TypeError {}

/**
 * Bytes as text, as they arrive. Unless the encoding is given, the first of them tell it.
 * With `unicodeOnly`, anything but UTF-8 or UTF-16 throws `NotText`.
 */
export async function* decode(
  chunks: AsyncIterable<Buffer>,
  { encoding, unicodeOnly }: { encoding?: string; unicodeOnly?: boolean } = {},
): AsyncGenerator<string> {
  let decoder = encoding === undefined ? undefined : decoderFor(encoding);
  let isFirst = true;
  for await (const bytes of inWholeCharacters(chunks)) {
    decoder ??= decoderFor(getBOMEncoding(bytes) ?? (await detect(bytes)));
    const isSound = decoder.encoding.startsWith('utf-16') || isUtf8(bytes);
    // Unless it is asked to stream, Node gives UTF-8 as compact strings, which are quicker to parse.
    const decoded = decoder.decode(bytes, { stream: !isSound || decoder.encoding !== 'utf-8' });
    const text = isFirst ? decoded.replace(/^\ufeff/, '') : decoded;
    isFirst &&= decoded === '';
    if (unicodeOnly && text && !isSound) throw new NotText();
    yield isSound ? text : text.replace(GARBLED, UNDECODED);
  }
  if (decoder?.decode()) yield UNDECODED;
}

async function detect(bytes: Buffer): Promise<string> {
  // The detector is slow to load.
  const { encoding } = (await import('jschardet')).chardet.detect(bytes, DETECTION);
  if (!encoding) throw new NotText();
  return encoding;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    // Python, and so the detector, says utf-16-le for utf-16le.
    return new TextDecoder(encoding.replace('16-', '16'), { ignoreBOM: true });
  } catch {
    throw new BadInput(t().badEncoding(quoted(encoding)));
  }
}

/** A piece of UTF-8 that ended within a character would look like something else, so that character waits. */
async function* inWholeCharacters(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer | undefined;
  for await (const chunk of chunks) {
    const bytes = held ? Buffer.concat([held, chunk]) : chunk;
    const back = [1, 2, 3].find((count) => (bytes.at(-1) ?? 0) >= 0x80 && (bytes.at(-count) ?? 0) >= 0xc0);
    held = back ? bytes.subarray(-back) : undefined;
    if (bytes.length > (back ?? 0)) yield back ? bytes.subarray(0, -back) : bytes;
  }
  if (held) yield held;
}
