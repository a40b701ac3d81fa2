// The history without its moves, in pages of JSON. It reads many times faster than the records themselves,
// and can always be made again from them.

import * as v from 'valibot';
import { inBatches } from '../../core/batches.ts';
import type { Summary } from '../../core/round.ts';
import { parseJson } from '../../storage/format.ts';
import type { Writing } from './indexed-db.ts';

/**
 * `records` counts the unknown ones too, which have no summary. Releases understand different rounds, so each
 * trusts only pages with its own `stamp`.
 */
const pageSchema = v.object({ stamp: v.string(), records: v.number(), json: v.string() });

const SUMMARIES_PER_PAGE = 400;

export async function appendSummaries(
  writing: Writing,
  stamp: string,
  summaries: readonly Summary[],
  records: number,
): Promise<void> {
  const store = writing.objectStore('summaries');
  const json = JSON.stringify(summaries).slice(1, -1);
  const last = await store.openCursor(null, 'prev');
  const page: unknown = last?.value;
  if (
    last &&
    v.is(pageSchema, page) &&
    page.stamp === stamp &&
    page.records + records <= SUMMARIES_PER_PAGE
  ) {
    await last.update({
      stamp,
      records: page.records + records,
      json: [page.json, json].filter(Boolean).join(),
    });
  } else await store.add({ stamp, records, json });
}

export async function replaceSummaries(
  writing: Writing,
  stamp: string,
  summaries: readonly Summary[],
  records: number,
): Promise<void> {
  await writing.objectStore('summaries').clear();
  for (const batch of inBatches(summaries, SUMMARIES_PER_PAGE)) {
    await appendSummaries(writing, stamp, batch, batch.length);
  }
  if (records > summaries.length) await appendSummaries(writing, stamp, [], records - summaries.length);
}

/** Undefined unless the pages are sound, and account for every record. */
export function readSummaries(pages: unknown[], stamp: string, records: number): Summary[] | undefined {
  if (!v.is(v.array(pageSchema), pages) || pages.some((page) => page.stamp !== stamp)) return undefined;
  if (pages.reduce((sum, page) => sum + page.records, 0) !== records) return undefined;
  const summaries = pages.flatMap(({ json }) => parseJson(`[${json}]`) as Summary[] | undefined);
  return summaries.every((summary): summary is Summary => summary?.result !== undefined)
    ? summaries
    : undefined;
}
