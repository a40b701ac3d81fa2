import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** The Turkish code page also reads the Western one's × and ÷. */
const DETECTION = {
  includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp1254'],
  noMatchEncoding: 'utf-8',
};

export class NotText extends TypeError {}

/** Bytes as text, as they arrive. With `unicodeOnly`, anything but UTF-8 or UTF-16 throws a `TypeError`. */
export async function* decode(
  chunks: AsyncIterable<Buffer>,
  { unicodeOnly = false } = {},
): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let strict: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (!decoder) {
      const { encoding } = chardet.detect(chunk, DETECTION);
      if (!encoding) throw new NotText();
      decoder = iconv.getDecoder(encoding as iconv.Encoding);
      if (unicodeOnly && !/^utf-16/i.test(encoding)) strict = new TextDecoder('utf-8', { fatal: true });
    }
    yield strict ? strict.decode(chunk, { stream: true }) : decoder.write(chunk);
  }
  yield decoder?.end() ?? '';
}
