// A cache of the history without its moves, in pages of JSON objects joined by commas.
// It reads many times faster than the records themselves, and can always be made again from them.
import type { IDBPObjectStore } from 'idb';
import type { Finished, Round, Summary } from '../../core/round.ts';
import { parseJson } from '../../core/store.ts';

type PageStore<Mode extends IDBTransactionMode> = IDBPObjectStore<
  unknown,
  ArrayLike<string>,
  'summaries',
  Mode
>;

const FULL_PAGE_LENGTH = 50_000;

export async function appendSummaries(
  store: PageStore<'readwrite'>,
  rounds: readonly Finished<Round>[],
): Promise<void> {
  if (rounds.length === 0) return;
  const added = rounds.map(({ moves: _, ...summary }) => JSON.stringify(summary)).join();
  const last = await store.openCursor(null, 'prev');
  const page: unknown = last?.value;
  if (last && typeof page === 'string' && page.length < FULL_PAGE_LENGTH)
    await last.update(`${page},${added}`);
  else await store.add(added);
}

/** Undefined if any page is damaged. */
export async function readSummaries(store: PageStore<'readonly'>): Promise<Summary[] | undefined> {
  const pages = (await store.getAll()).map((page) => parseJson(`[${page}]`) as Summary[] | undefined);
  return pages.every((page) => page?.every((summary) => summary?.result))
    ? (pages.flat() as Summary[])
    : undefined;
}
