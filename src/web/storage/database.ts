import { type IDBPDatabase, openDB, unwrap } from 'idb';
import * as v from 'valibot';
import type { Day } from '../../core/calendar.ts';
import { byFinish, type Finished, FORMAT_VERSION, type Round, type Summary } from '../../core/round.ts';
import type { StorageProblem } from '../../core/store.ts';
import type { Archive } from '../../data/archive.ts';
import { isFinishedRound, whyUnread } from '../../games/index.ts';
import { type Pack, packSchema } from '../../pictures/picture-set.ts';
import { appendSummaries, readSummaries } from './summaries.ts';

const STORES = ['rounds', 'summaries', 'packs', 'setAside'] as const;
/** Records are read in batches, so that a long history never holds up the page. */
const BATCH = 400;

/** The IndexedDB database `zihin`. Every method rejects if the database cannot be used. */
export class Database implements Archive {
  private opening: Promise<IDBPDatabase> | undefined;

  constructor(private readonly report: (problem: StorageProblem) => void) {}

  async read(): Promise<{ rounds: Finished<Round>[]; unread: unknown[] }> {
    const database = await this.open();
    const rounds: Finished<Round>[] = [];
    const newer: unknown[] = [];
    let request = database.getAll('rounds', null, BATCH);
    for (let batch = await request; batch.length > 0; batch = await request) {
      // The next batch is fetched while this one is checked.
      request = database.getAll('rounds', IDBKeyRange.lowerBound(batch.at(-1).id, true), BATCH);
      for (const record of batch) {
        if (isFinishedRound(record)) rounds.push(record);
        else if (whyUnread(record) === 'newer') newer.push(record);
        else await this.setAside('rounds', record);
      }
    }
    if (newer.length > 0) this.report('newer');
    return { rounds: rounds.sort(byFinish), unread: [...newer, ...(await database.getAll('setAside'))] };
  }

  /**
   * Oldest first. A long history is read from the cache, which is rebuilt if it does not account for every
   * record; a short one is quick to check whole.
   */
  async summaries(): Promise<Summary[]> {
    const database = await this.open();
    const reading = database.transaction(['rounds', 'summaries']);
    const [cached, count] = await Promise.all([
      readSummaries(reading.objectStore('summaries')),
      reading.objectStore('rounds').count(),
    ]);
    const fresh = cached?.length === count;
    if (fresh && count > BATCH) return cached.sort(byFinish);

    const { rounds } = await this.read();
    if (fresh && rounds.length === count) return rounds;
    const { store, done } = database.transaction('summaries', 'readwrite');
    await Promise.allSettled([store.clear().then(() => appendSummaries(store, rounds)), done]);
    return rounds;
  }

  async round(id: string): Promise<Finished<Round> | undefined> {
    const record: unknown = await (await this.open()).get('rounds', id);
    if (record === undefined || isFinishedRound(record)) return record;
    if (whyUnread(record) === 'newer') this.report('newer');
    else await this.setAside('rounds', { ...Object(record), id });
    return undefined;
  }

  /** All or nothing. */
  async add(rounds: readonly Finished<Round>[]): Promise<number> {
    const transaction = (await this.open()).transaction(['rounds', 'summaries'], 'readwrite');
    const store = transaction.objectStore('rounds');
    const write = async (): Promise<number> => {
      const known = new Set(await store.getAllKeys(rounds.length === 1 ? rounds[0]?.id : null));
      const fresh = rounds.filter(({ id }) => !known.has(id) && known.add(id));
      for (let start = 0; start < fresh.length; start += BATCH) {
        const batch = fresh.slice(start, start + BATCH);
        // Unwrapped, since a promise for each record would be a large part of a long import.
        for (const round of batch) unwrap(store).add(round);
        await appendSummaries(transaction.objectStore('summaries'), batch);
      }
      return fresh.length;
    };
    const [added] = await Promise.all([write(), transaction.done]);
    return added;
  }

  async dailyRounds(from: Day, to: Day): Promise<Finished<Round>[]> {
    const range = IDBKeyRange.bound([from], [to, []]);
    return (await (await this.open()).getAllFromIndex('rounds', 'daily', range)).filter(isFinishedRound);
  }

  /** The days on which their own daily was played, from the index alone. */
  async streakDays(): Promise<Set<Day>> {
    const index = (await this.open()).transaction('rounds').store.index('daily');
    const days = new Set<Day>();
    for (
      let cursor = await index.openKeyCursor(null, 'nextunique');
      cursor;
      cursor = await cursor.continue()
    ) {
      const [dailyDate, playedOn] = cursor.key as [Day, Day];
      if (dailyDate === playedOn) days.add(dailyDate);
    }
    return days;
  }

  async packs(): Promise<Pack[]> {
    const packs: Pack[] = [];
    for (const record of await (await this.open()).getAll('packs')) {
      if (v.is(packSchema, record)) packs.push(record);
      else await this.setAside('packs', record);
    }
    return packs;
  }

  async addPack(pack: Pack): Promise<void> {
    await (await this.open()).put('packs', pack);
  }

  async removePack(id: string): Promise<void> {
    await (await this.open()).delete('packs', id);
  }

  async erase(): Promise<void> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    await Promise.all([...STORES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  }

  private async setAside(from: 'rounds' | 'packs', record: { id: IDBValidKey }): Promise<void> {
    this.report('damaged');
    const transaction = (await this.open()).transaction([from, 'setAside'], 'readwrite');
    const moves = [
      transaction.objectStore('setAside').add(record),
      transaction.objectStore(from).delete(record.id),
    ];
    // With no room to move it, it stays where it is, and the rest still open.
    await Promise.allSettled([...moves, transaction.done]);
  }

  private async open(): Promise<IDBPDatabase> {
    const forget = (): void => {
      this.opening = undefined;
    };
    this.opening ??= openDB('zihin', FORMAT_VERSION, {
      upgrade(database) {
        database.createObjectStore('rounds', { keyPath: 'id' }).createIndex('daily', ['daily.date', 'date']);
        database.createObjectStore('summaries', { autoIncrement: true });
        database.createObjectStore('packs', { keyPath: 'id' });
        database.createObjectStore('setAside', { autoIncrement: true });
      },
      // A newer release in another tab, or the browser clearing data, needs this connection gone.
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.opening.catch(forget);
    return this.opening;
  }
}
