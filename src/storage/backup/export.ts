import { inBatches } from '../../core/batches.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { rescueRounds } from '../open-rounds.ts';
import { NAME_KEY } from '../player.ts';
import { SET_ASIDE_PREFIX } from '../store.ts';
import { BACKUP_LIMITS, BACKUP_MARK, backupFormat, COLLECTIONS, type Contents } from './contents.ts';
import { byId, type Packed, Piles } from './piles.ts';
import type { Holdings } from './safety.ts';
import { exportValues } from './values.ts';

export type Exported = Holdings & {
  /** The file's bytes, made as they are asked for. */
  chunks(): Iterable<Uint8Array<ArrayBuffer>>;
  /** False if something stored could not be read. The file says so too. */
  whole: boolean;
  /** Whether it holds nothing that was played or added. */
  empty: boolean;
};

const RECORDS_PER_CHUNK = 1000;
const COMMA = 0x2c;
const encoder = new TextEncoder();

/** A backup matters most when storage is failing, so it takes what can be read, and what could not be saved. */
export async function exportBackup(contents: Contents): Promise<Result<Exported, 'beyondLimits'>> {
  const { player, collections } = contents;
  const stores = [player.store, player.openStore, player.sharedStore];
  const failedReads = (): number => stores.reduce((sum, store) => sum + store.failedReads, 0);
  const failedBefore = failedReads();
  await rescueRounds(player);

  const piles = new Piles(collections);
  const readAll = await gatherRecords(contents, piles);
  const { fields, entries } = gatherValues(contents, piles);
  const whole = readAll && failedReads() === failedBefore;
  const head = {
    format: BACKUP_MARK,
    version: backupFormat.version,
    ...fields,
    ...(!whole && { incomplete: true }),
  };
  const lists = {
    packs: inOrder(piles.records.packs),
    rounds: inOrder(piles.records.rounds),
    setAside: [...piles.aside].sort().map((text) => encoder.encode(text)),
  };

  const opening = encoder.encode(JSON.stringify(head).slice(0, -1));
  const records = Object.values(lists).flat();
  // The lists' names and brackets take far less than this.
  const size = opening.length + sizeOf(records) + 100;
  if (size > BACKUP_LIMITS.megabytes * 1e6 || records.length > BACKUP_LIMITS.records)
    return refuse('beyondLimits');
  return ok({
    chunks: () => chunksOf(opening, lists),
    rounds: lists.rounds.length,
    sets: lists.packs.length,
    whole,
    empty: records.length + entries === 0,
  });
}

/** Resolves to whether all could be read. */
async function gatherRecords({ player, collections }: Contents, piles: Piles): Promise<boolean> {
  let whole = true;
  for (const name of COLLECTIONS) {
    const collection = collections[name];
    for (const record of collection.held()) piles.addSound(name, record);
    try {
      for await (const entries of collection.entries()) {
        for (const { stored, reading } of entries) {
          if (reading.kind === 'damaged') piles.add(name, stored);
          else piles.addSound(name, stored);
        }
      }
      for (const stored of await collection.backend.readAside()) piles.add('setAside', stored);
    } catch (error) {
      player.problems.reportError(error);
      whole = false;
    }
  }
  return whole;
}

function gatherValues(contents: Contents, piles: Piles): { fields: object; entries: number } {
  const { player } = contents;
  const { store, settings } = player;
  settings.reload();
  const lists = contents.lists.map(({ field, load, isEntry }) => {
    const entries = load(player);
    for (const entry of entries) if (!isEntry(entry)) piles.add('setAside', entry);
    return [field, entries.filter(isEntry)] as const;
  });
  const values = exportValues(contents);
  for (const key of store.keys(SET_ASIDE_PREFIX)) piles.add('setAside', { key, text: store.readText(key) });
  return {
    fields: {
      name: store.readText(NAME_KEY),
      settings: settings.chosen.peek(),
      ...Object.fromEntries(lists),
      ...(Object.keys(values).length > 0 && { values }),
    },
    entries: lists.flatMap(([, entries]) => entries).length,
  };
}

function inOrder(records: Map<string, Packed>): Uint8Array[] {
  return [...records.values()]
    .sort((a, b) => a.finishedAt - b.finishedAt || byId(a, b))
    .map(({ bytes }) => bytes);
}

function* chunksOf(
  opening: Uint8Array<ArrayBuffer>,
  lists: Record<string, Uint8Array[]>,
): Generator<Uint8Array<ArrayBuffer>> {
  yield opening;
  for (const [name, records] of Object.entries(lists)) {
    yield encoder.encode(`,"${name}":[`);
    let isFirst = true;
    for (const batch of inBatches(records, RECORDS_PER_CHUNK)) {
      yield eachAfterComma(batch).subarray(Number(isFirst));
      isFirst = false;
    }
    yield encoder.encode(']');
  }
  yield encoder.encode('}');
}

function eachAfterComma(records: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(sizeOf(records)).fill(COMMA);
  let end = 0;
  for (const bytes of records) {
    chunk.set(bytes, end + 1);
    end += bytes.length + 1;
  }
  return chunk;
}

/** With a comma each. */
function sizeOf(records: Uint8Array[]): number {
  return records.reduce((size, { length }) => size + length + 1, 0);
}
