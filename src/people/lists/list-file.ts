import { ok, type Result, refuse } from '../../core/result.ts';
import { MEGABYTE } from '../import/limits.ts';
import { ENCODINGS } from './encodings.ts';
import { t } from './messages/index.ts';
import { type Table, tableOfText } from './table.ts';

const LARGEST_TEXT = 2 * MEGABYTE;
/** A workbook may hold photos too, which are not unpacked. */
const LARGEST_WORKBOOK = 50 * MEGABYTE;
const MOST_ROWS = 5000;

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Both an old .xls and a workbook with a password are this kind of container. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** Some school systems save a web page, and call it .xls. */
const MARKUP = /^\s*(<(!doctype|\?xml|html|meta|table)|\{\\rtf)/i;

const DETECTION = { includeEncodings: ENCODINGS.ofLists, noMatchEncoding: 'utf-8' };

/** The rows of a CSV, TSV, text or xlsx file, or in words why it has none. */
export async function readListFile(file: Blob): Promise<Result<Table, string>> {
  try {
    const table = await readByContent(file);
    if (!table.ok) return table;
    if (table.value.length > MOST_ROWS) return refuse(t().tooLarge);
    return table.value.length > 0 ? table : refuse(t().empty);
  } catch {
    return refuse(t().damaged);
  }
}

async function readByContent(file: Blob): Promise<Result<Table, string>> {
  const start = await bytesOf(file.slice(0, ZIP.length));
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => start[at] === byte);
  if (startsWith(OLD_OFFICE)) return refuse(t().lockedOrOld);
  if (file.size > (startsWith(ZIP) ? LARGEST_WORKBOOK : LARGEST_TEXT)) return refuse(t().tooLarge);
  const bytes = await bytesOf(file);
  if (startsWith(ZIP)) return (await import('./workbook.ts')).readWorkbook(bytes);

  const { encoding } = (await import('jschardet')).chardet.detect(bytes, DETECTION);
  if (!encoding) return refuse(t().notAList);
  // The detector says utf-16-le for utf-16le, and UTF-8-SIG where there is a byte order mark.
  const label = encoding.replace('16-', '16').replace(/-sig$/i, '');
  const text = new TextDecoder(label, { fatal: true }).decode(bytes);
  return MARKUP.test(text) ? refuse(t().notAList) : ok(tableOfText(text));
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
