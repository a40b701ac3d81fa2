import type { Reading } from './format.ts';
import type { Problems } from './problems.ts';

export type Identified = { id: string };

/** Makes one record of two with one id, or gives undefined if it cannot. If either has it all, it gives that one. */
export type Unite = (a: unknown, b: unknown) => unknown;

/** Where a collection's records are: IndexedDB in a browser, JSON Lines in a terminal. Any call may reject. */
export interface CollectionBackend {
  /** Every record, a batch at a time. A file that is only appended to may give an id twice. */
  read(): AsyncIterable<unknown[]>;
  /** Adds the records whose ids are free. They come in order of id. */
  add(records: readonly Identified[]): Promise<void>;
  /** Unites a record with those of its id, the ones set aside too. Without this, they are left for readers to unite. */
  merge?(record: Identified, unite: Unite): Promise<void>;
  /** Changes a record with no other write in between, and resolves to the result; to undefined if there is none. */
  update?<Value>(id: string, change: (stored: unknown) => Value): Promise<Value | undefined>;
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

  /** Whether a value that was set aside is of this collection's kind. */
  abstract owns(stored: unknown): boolean;

  /** For records that can be edited, and so may come in several copies. */
  readonly unite?: Unite;

  /** Stores records as they are, and rejects if it cannot. They come in order of id. */
  async put(records: readonly Identified[]): Promise<void> {
    if (!this.unite || !this.backend.merge) return this.backend.add(records);
    for (const record of records) await this.backend.merge(record, this.unite);
  }

  /** Deletes for good. Rejects if it could not. */
  async forget(isUnwanted: (stored: unknown) => boolean): Promise<void> {
    for (const value of this.held()) if (isUnwanted(value)) this.unsaved.delete(value.id);
    await this.backend.remove?.(isUnwanted);
    this.changed();
  }

  /** Call when the backend was changed from outside this class. */
  changed(): void {}

  /** Resolves to whether the record is safe. If not, it is held in memory, and tried again with the next. */
  async keep(value: Value): Promise<boolean> {
    this.unsaved.set(value.id, value);
    const saved = await this.save(value);
    if (saved) await this.saveRefused();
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

  /** Puts back what an earlier release set aside because it did not know it. */
  protected async reclaim(): Promise<void> {
    const wanted = (await this.backend.readAside()).filter(
      (stored) => this.owns(stored) && this.read(stored).kind !== 'damaged',
    );
    for (const stored of wanted) await this.orElse(this.put([stored as Identified]), undefined);
  }

  protected async setApart({ stored, reading: { kind } }: Entry<Value>): Promise<void> {
    if (kind !== 'understood') this.problems.report(kind);
    // With no room to move it, it stays where it is, and the rest still open.
    if (kind === 'damaged') await this.orElse(this.backend.moveAside(stored), undefined);
  }

  /** The fallback, with the player told why, if the backend cannot be used. */
  protected async orElse<Result>(work: Promise<Result>, fallback: Result): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      this.problems.reportError(error);
      return fallback;
    }
  }

  /** A record has reached the backend. */
  protected saved(_value: Value): void {}

  private async save(value: Value): Promise<boolean> {
    this.refused.delete(value);
    if (this.unsaved.get(value.id) !== value) return true;
    const adding = this.put([value]).then(() => true);
    if (!(await this.orElse(adding, false))) {
      this.refused.add(value);
      return false;
    }
    this.saved(value);
    if (this.unsaved.get(value.id) === value) this.unsaved.delete(value.id);
    return true;
  }
}
