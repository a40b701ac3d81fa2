import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { printable } from '../../../core/text.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import type { Entry } from './fields.ts';

/** A row group at a time. The list of groups is at the file's end, so a pipe will not do. */
export async function* entriesOfParquet(path: string): AsyncGenerator<Entry[]> {
  try {
    const file = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(file);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
      yield records.map((record) => ({ record }));
      rowStart = rowEnd;
    }
  } catch {
    throw new BadInput(t().badParquet(printable(path)));
  }
}
