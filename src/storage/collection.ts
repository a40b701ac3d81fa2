import { ok } from '../core/result.ts';
import type { Reading } from './format.ts';
import type { Problems, Tried } from './problems.ts';

export type Identified = { id: string };

/** Makes one record of two with one id, or gives undefined if it cannot. If either has it all, it gives that one. */
type Unite = (a: unknown, b: unknown) => unknown;

/** Where a collection's records are: IndexedDB in a browser, JSON Lines in a terminal. Any call may reject. */
export interface CollectionBackend {
  /** Every record, a batch at a time. A file that is only appended to may give an id twice. */
  read(): AsyncIterable<unknown[]>;
  /** Adds the records whose ids are free. They come in order of id. */
  add(records: readonly Identified[]): Promise<void>;
  /** Stores what `change` makes of a record, or of undefined if there is none, with no other write in between. */
  update?<Value>(id: string, change: (stored: unknown) => Value): Promise<Value>;
  /** Deletes records, and their like among those set aside, where the platform can. */
  remove?(isUnwanted: (stored: unknown) => boolean): Promise<void>;
  /** Takes a stored record out of the way, where the platform can, and keeps it among those set aside. */
  moveAside(record: unknown): Promise<void>;
  /** Keeps values that are no record of any collection. Collections that are stored together share these. */
  addAside(values: readonly unknown[]): Promise<void>;
  readAside(): Promise<unknown[]>;
}

/** A record as it is stored, and as this release takes it. */
export type Entry<Value> = { stored: unknown; reading: Reading<Value> };

/** Records too many or too large for a store: the history, and picture sets. */
export abstract class Collection<Value extends Identified = Identified> {
  /** Records on their way to the backend, or refused by it. */
  protected readonly unsaved = new Map<string, Value>();
  /** How many unknown records the last whole reading met. */
  protected unknownCount = 0;
  private readonly refused = new Set<Value>();

  constructor(
    readonly backend: CollectionBackend,
    protected readonly problems: Problems,
  ) {}

  abstract read(stored: unknown): Reading<Value>;

  /** For records that can be edited, and so may come in several copies. */
  readonly unite?: Unite;

  /** Stores records as they are, and rejects if it cannot. They come in order of id. */
  async put(records: readonly Identified[]): Promise<void> {
    const { unite, backend } = this;
    // Where records are only appended, their copies are left for readers to unite.
    if (!unite || !backend.update) return backend.add(records);
    for (const record of records)
      await backend.update(record.id, (stored) => (stored === undefined ? record : unite(stored, record)));
  }

  /** Deletes for good. */
  async forget(isUnwanted: (stored: unknown) => boolean): Promise<Tried> {
    for (const value of this.held()) if (isUnwanted(value)) this.unsaved.delete(value.id);
    const removed = await this.problems.outcomeOf(Promise.resolve(this.backend.remove?.(isUnwanted)));
    this.changed();
    return removed;
  }

  /** Call when the backend was changed from outside this class. */
  changed(): void {}

  /** A record that is refused is held in memory, and tried again with the next. */
  async keep(value: Value): Promise<Tried> {
    this.unsaved.set(value.id, value);
    const saved = await this.save(value);
    if (saved.ok) await this.saveRefused();
    return saved;
  }

  async saveRefused(): Promise<void> {
    for (const value of [...this.refused]) await this.save(value);
  }

  /** Those not yet stored. Take them before reading the backend, or one that is saved meanwhile is in neither. */
  held(): Value[] {
    return [...this.unsaved.values()];
  }

  forgetHeld(): void {
    this.unsaved.clear();
    this.changed();
  }

  /** Every stored record. Damaged ones are given too, and moved aside. Rejects if any could not be read. */
  async *entries(): AsyncGenerator<Entry<Value>[]> {
    let unknownCount = 0;
    for await (const batch of this.backend.read()) {
      const entries = batch.map((stored) => ({ stored, reading: this.read(stored) }));
      for (const entry of entries) if (entry.reading.kind !== 'understood') await this.setApart(entry);
      unknownCount += entries.filter(({ reading }) => reading.kind === 'unknown').length;
      yield entries;
    }
    this.unknownCount = unknownCount;
  }

  async *understoodRecords(): AsyncGenerator<Value> {
    for await (const entries of this.entries()) {
      for (const { reading } of entries) if (reading.kind === 'understood') yield reading.value;
    }
  }

  protected async setApart({ stored, reading: { kind } }: Entry<Value>): Promise<void> {
    if (kind !== 'understood') this.problems.report(kind);
    // With no room to move it, it stays where it is, and the rest still open.
    if (kind === 'damaged') await this.orElse(this.backend.moveAside(stored), undefined);
  }

  /** The fallback, with the player told why, if the backend cannot be used. */
  protected async orElse<Result>(work: Promise<Result>, fallback: Result): Promise<Result> {
    const done = await this.problems.outcomeOf(work);
    return done.ok ? done.value : fallback;
  }

  /** A record has reached the backend. */
  protected saved(_value: Value): void {}

  private async save(value: Value): Promise<Tried> {
    this.refused.delete(value);
    if (this.unsaved.get(value.id) !== value) return ok(undefined);
    const saved = await this.problems.outcomeOf(this.put([value]));
    if (saved.ok) this.saved(value);
    else this.refused.add(value);
    if (saved.ok && this.unsaved.get(value.id) === value) this.unsaved.delete(value.id);
    return saved;
  }
}
