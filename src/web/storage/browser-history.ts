import type { Day } from '../../core/calendar.ts';
import { byFinish, type Finished, type Round, type Summary, summaryOf } from '../../core/round.ts';
import { History } from '../../storage/history.ts';
import type { Problems } from '../../storage/problems.ts';
import type { RoundFormat } from '../../storage/round-formats.ts';
import { BATCH, type Connection, ObjectStoreBackend } from './indexed-db.ts';
import { appendSummaries, readSummaries, replaceSummaries } from './summary-cache.ts';

/** The history in IndexedDB: quick to ask by its index and its cache, and current across tabs. */
export class BrowserHistory extends History {
  private readonly otherTabs: BroadcastChannel;
  private readonly stamp: string;

  constructor(
    private readonly connection: Connection,
    formats: readonly RoundFormat[],
    problems: Problems,
  ) {
    const backend = new ObjectStoreBackend(connection, 'rounds');
    super(backend, formats, problems);
    this.stamp = formats.map(({ game, version, modes }) => `${game} ${version} ${modes}`).join(' ');
    backend.onAdding = (writing, records) =>
      appendSummaries(writing, this.stamp, this.understood(records).map(summaryOf), records.length);
    this.otherTabs = new BroadcastChannel(connection.name);
    this.otherTabs.onmessage = () => super.changed();
  }

  override changed(): void {
    super.changed();
    this.otherTabs.postMessage('changed');
  }

  protected override saved(round: Finished<Round>): void {
    super.saved(round);
    this.otherTabs.postMessage('changed');
  }

  /** A long history is read from the cache; a short one is quick to check whole. */
  protected override async loadSummaries(): Promise<readonly Summary[]> {
    const [pages, records] = await this.connection.use((db) => {
      const reading = db.transaction(['rounds', 'summaries']);
      return Promise.all([
        reading.objectStore('summaries').getAll(),
        reading.objectStore('rounds').count(),
        reading.done,
      ]);
    });
    const cached = readSummaries(pages, this.stamp, records);
    if (cached && records > BATCH) {
      if (cached.length < records) this.problems.report('unknown');
      return cached.sort(byFinish);
    }
    const rounds = await super.loadSummaries();
    // The cache is only a convenience: with no room for it, the history is just slower.
    if (cached?.length !== rounds.length) await this.rebuildCache(rounds).catch(() => undefined);
    return rounds;
  }

  protected override async loadDailyRounds(from: Day, to: Day): Promise<Summary[]> {
    const range = IDBKeyRange.bound([from], [to, []]);
    return this.understood(await this.connection.use((db) => db.getAllFromIndex('rounds', 'daily', range)));
  }

  /** From the index alone. */
  protected override loadDailyDays(): Promise<Day[]> {
    return this.connection.use(async (db) => {
      const { store, done } = db.transaction('rounds');
      done.catch(() => undefined);
      const days: Day[] = [];
      let cursor = await store.index('daily').openKeyCursor(null, 'nextunique');
      for (; cursor; cursor = await cursor.continue()) {
        const [dailyDate, playedOn] = cursor.key as [Day, Day];
        if (dailyDate === playedOn) days.push(dailyDate);
      }
      return days;
    });
  }

  protected override async loadRound(id: string): Promise<Finished<Round> | undefined> {
    const stored: unknown = await this.connection.use((db) => db.get('rounds', id));
    if (stored === undefined) return undefined;
    const reading = this.read(stored);
    if (reading.kind === 'understood') return reading.value;
    await this.setApart({ stored, reading });
    this.changed();
    return undefined;
  }

  /** Rounds that another tab has added meanwhile are not counted, so the next reader sees that it is behind. */
  private rebuildCache(rounds: readonly Summary[]): Promise<void> {
    const records = rounds.length + this.unknownCount;
    return this.connection.write(['summaries'], (writing) =>
      replaceSummaries(writing, this.stamp, rounds, records),
    );
  }

  private understood(records: readonly unknown[]): Finished<Round>[] {
    return records
      .map((stored) => this.read(stored))
      .flatMap((reading) => (reading.kind === 'understood' ? reading.value : []));
  }
}
