// A cache of the history without its moves, as pages of JSON text. It reads many times faster than the
// records themselves, and can always be made again from them.
import type { IDBPObjectStore } from 'idb';
import { hashText } from '../../core/random.ts';
import type { Finished, Round, Summary } from '../../core/round.ts';

type PageStore<Mode extends IDBTransactionMode> = IDBPObjectStore<
  unknown,
  ArrayLike<string>,
  'summaries',
  Mode
>;

/** `text` is JSON objects joined by commas. A page with the right hash needs no further checking. */
type Page = { text: string; hash: number };

const FULL_PAGE_LENGTH = 50_000;

export async function appendSummaries(
  store: PageStore<'readwrite'>,
  rounds: readonly Finished<Round>[],
): Promise<void> {
  if (rounds.length === 0) return;
  const added = rounds.map(({ moves: _, ...summary }) => JSON.stringify(summary)).join();
  const last = await store.openCursor(null, 'prev');
  const page: unknown = last?.value;
  if (last && isSound(page) && page.text.length < FULL_PAGE_LENGTH)
    await last.update(toPage(`${page.text},${added}`));
  else await store.add(toPage(added));
}

/** Undefined if any page is damaged. */
export async function readSummaries(store: PageStore<'readonly'>): Promise<Summary[] | undefined> {
  const pages: unknown[] = await store.getAll();
  return pages.every(isSound) ? pages.flatMap(({ text }) => JSON.parse(`[${text}]`)) : undefined;
}

function toPage(text: string): Page {
  return { text, hash: hashText(text) };
}

function isSound(page: unknown): page is Page {
  const { text, hash } = Object(page);
  return typeof text === 'string' && hash === hashText(text);
}
