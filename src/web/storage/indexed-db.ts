import { type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from 'idb';
import type { CollectionBackend, Identified } from '../../storage/collection.ts';
import { FIRST_PLAYER, PLAYER_PREFIX } from '../../storage/roster.ts';

/** Of the object stores, not of what they hold. */
const LAYOUT_VERSION = 1;
const OBJECT_STORES = ['rounds', 'summaries', 'packs', 'setAside'];

export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** One player's IndexedDB. The first player's also holds the picture sets. */
export class Connection {
  readonly name: string;
  private opening: Promise<IDBPDatabase> | undefined;

  constructor(seat: string) {
    this.name = seat === FIRST_PLAYER ? 'zihin' : PLAYER_PREFIX + seat;
  }

  /** Browsers drop connections without a word, so work that fails is done once more on a new one. */
  async use<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const opening = this.open();
    try {
      return await work(await opening);
    } catch {
      this.close(opening);
      return work(await this.open());
    }
  }

  /** All or nothing. */
  write<Value>(names: string[], work: (writing: Writing) => Promise<Value>): Promise<Value> {
    return this.use(async (db) => {
      const writing = db.transaction(names, 'readwrite');
      const working = work(writing).catch((error) => {
        // A call that throws does not end its transaction, which would commit the calls before it.
        if (!writing.error) writing.abort();
        throw error;
      });
      const [worked, done] = await Promise.allSettled([working, writing.done]);
      if (worked.status === 'rejected') throw writing.error ?? worked.reason;
      if (done.status === 'rejected') throw done.reason;
      return worked.value;
    });
  }

  erase(): Promise<unknown> {
    return this.write(OBJECT_STORES, (writing) =>
      Promise.all(OBJECT_STORES.map((name) => writing.objectStore(name).clear())),
    );
  }

  /** The picture sets stay, and so does whatever was set aside that is no round. */
  eraseHistory(): Promise<void> {
    return this.write(OBJECT_STORES, async (writing) => {
      for (const name of ['rounds', 'summaries']) await writing.objectStore(name).clear();
      for await (const aside of writing.objectStore('setAside')) if (aside.value?.game) await aside.delete();
    });
  }

  private open(): Promise<IDBPDatabase> {
    if (this.opening) return this.opening;
    const close = (): void => this.close(opening);
    const connect = async (): Promise<IDBPDatabase> =>
      // A later release in another tab, or the browser clearing data, needs this connection gone.
      openDB(this.name, LAYOUT_VERSION, { upgrade: createObjectStores, blocking: close, terminated: close });
    const opening = connect();
    opening.catch(close);
    this.opening = opening;
    return opening;
  }

  private close(opening: Promise<IDBPDatabase>): void {
    if (this.opening === opening) this.opening = undefined;
    opening.then((db) => db.close()).catch(() => undefined);
  }
}

function createObjectStores(db: IDBPDatabase): void {
  db.createObjectStore('rounds', { keyPath: 'id' }).createIndex('daily', ['daily.date', 'date']);
  db.createObjectStore('summaries', { autoIncrement: true });
  db.createObjectStore('packs', { keyPath: 'id' });
  db.createObjectStore('setAside', { autoIncrement: true });
}

/** Records are read in batches, so that a long history never holds up the page. */
export const BATCH = 400;

/** A collection in one object store. */
export class ObjectStoreBackend implements CollectionBackend {
  /** Runs in the transaction that adds records, so that what it writes stays in step with them. */
  onAdding: (writing: Writing, records: readonly Identified[]) => Promise<void> = async () => undefined;

  constructor(
    readonly connection: Connection,
    private readonly name: 'rounds' | 'packs',
  ) {}

  async *read(): AsyncGenerator<unknown[]> {
    const fetch = (range: IDBKeyRange | null): Promise<Identified[]> => {
      const request = this.connection.use((db) => db.getAll(this.name, range, BATCH));
      // It may fail while the batch before it is still being looked at.
      request.catch(() => undefined);
      return request;
    };
    let request = fetch(null);
    for (let batch = await request; batch.length > 0; batch = await request) {
      request = fetch(IDBKeyRange.lowerBound(batch.at(-1)?.id, true));
      yield batch;
    }
  }

  add(records: readonly Identified[]): Promise<void> {
    return this.connection.write([this.name, 'summaries'], async (writing) => {
      const store = writing.objectStore(this.name);
      const taken = new Set(await store.getAllKeys(IDBKeyRange.bound(records[0]?.id, records.at(-1)?.id)));
      const fresh = records.filter(({ id }) => !taken.has(id));
      // Unwrapped, since a promise for each record would be a large part of a long import.
      for (const record of fresh) unwrap(store).add(record);
      if (fresh.length > 0) await this.onAdding(writing, fresh);
    });
  }

  update<Value>(id: string, change: (stored: unknown) => Value): Promise<Value> {
    return this.connection.write([this.name], async (writing) => {
      const store = writing.objectStore(this.name);
      const changed = change(await store.get(id));
      if (changed) await store.put(changed);
      return changed;
    });
  }

  moveAside(record: unknown): Promise<void> {
    return this.connection.write([this.name, 'setAside'], async (writing) => {
      await writing.objectStore('setAside').add(record);
      await writing.objectStore(this.name).delete((record as Identified).id);
    });
  }

  addAside(values: readonly unknown[]): Promise<void> {
    return this.connection.write(['setAside'], async (writing) => {
      for (const value of values) unwrap(writing.objectStore('setAside')).add(value);
    });
  }

  readAside(): Promise<unknown[]> {
    return this.connection.use((db) => db.getAll('setAside'));
  }

  async remove(isUnwanted: (stored: unknown) => boolean): Promise<void> {
    const ids: string[] = [];
    for await (const batch of this.read())
      ids.push(...(batch.filter(isUnwanted) as Identified[]).map(({ id }) => id));
    await this.connection.write([this.name, 'summaries', 'setAside'], async (writing) => {
      for (const id of ids) await writing.objectStore(this.name).delete(id);
      if (ids.length > 0) await writing.objectStore('summaries').clear();
      for await (const copy of writing.objectStore('setAside'))
        if (isUnwanted(copy.value)) await copy.delete();
    });
  }

  count(): Promise<number> {
    return this.connection.use((db) => db.count(this.name));
  }
}
