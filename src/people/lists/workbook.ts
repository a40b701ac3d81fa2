import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { formatList } from '../../i18n/format.ts';
import { readClassList } from './class-list.ts';
import { layoutOf } from './columns.ts';
import { t } from './messages/index.ts';
import type { Table } from './table.ts';

const MOST_UNPACKED = 10_000_000;
/** Deflate makes at most a thousand times as much of it. */
const PIECE = 8192;
/** A filled cell beyond column ZZ or row 9999. The library would make every empty cell before it. */
const FAR_CELL = /\br="([A-Z]{3,}\d+|[A-Z]+\d{5,})"[^<>/]*>|\br="\d{8}/;

/** The sheet of an xlsx file that holds the class. It throws if the file is damaged. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Table, string>> {
  const parts = await unpack(bytes);
  if (!parts || Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part))))
    return refuse(t().tooLarge);
  if (!parts['xl/workbook.xml']) return refuse(t().notAList);
  // The library would unpack a large part in a worker from a blob, which the site's policy forbids.
  const stored = new Blob([zipSync(parts, { level: 0 })]);
  const sheets = (await readXlsxFile(stored))
    .map(({ sheet, data }) => ({ name: sheet, table: tableOf(data) }))
    .filter(({ table }) => table.length > 0);
  const lists = sheets.filter(({ table }) => couldBeClass(table));
  if (lists.length < 2) return ok((lists[0] ?? sheets[0])?.table ?? []);
  return refuse(t().severalSheets(formatList(lists.slice(0, 5).map(({ name }) => quoted(name)))));
}

/** The XML in a workbook, unless there is too much. It is counted as it comes, since a zip may misstate its sizes. */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array> | undefined> {
  const pieces = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    pieces.set(file.name, []);
    file.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      pieces.get(file.name)?.push(piece);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (size > MOST_UNPACKED) return undefined;
  }
  const parts: Record<string, Uint8Array> = {};
  for (const [name, part] of pieces) parts[name] = new Uint8Array(await new Blob(part).arrayBuffer());
  return parts;
}

function tableOf(rows: unknown[][]): Table {
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');
  return rows.map((row) => row.map(textOf)).filter((row) => row.some(Boolean));
}

/** A sheet of notes or of totals is not. */
function couldBeClass(table: Table): boolean {
  const pupils = readClassList(table);
  if (!pupils.ok) return pupils.reason === 'columns';
  const isShort = ({ name }: { name: string }): boolean => name.split(' ').length <= 5;
  return layoutOf(table).isHeaded || pupils.value.filter(isShort).length > 2;
}
