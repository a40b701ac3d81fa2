import { signal } from '@preact/signals';
import type { Day } from '../../core/calendar.ts';
import { byFinish, type Finished, type Round, type Summary } from '../../core/round.ts';
import type { Store } from '../../core/store.ts';
import { streakDay } from '../../daily/day.ts';
import type { Database } from './database.ts';

type Rounds = readonly Summary[];

/** The history as the pages see it: read when first wanted, never failing, and current across tabs. */
export class History {
  /** Goes up at every change, for pages to reload by. */
  readonly revision = signal(0);
  /** Rounds on their way into the database, or refused by it. */
  private readonly unsaved = new Map<string, Finished<Round>>();
  private stored: Promise<Rounds> | undefined;
  private readonly channel = new BroadcastChannel('zihin');

  constructor(
    private readonly database: Database,
    private readonly store: Store,
    onErased: () => void,
  ) {
    this.channel.onmessage = ({ data }) => (data === 'erased' ? onErased() : this.forget());
  }

  /** Oldest first. */
  async all(): Promise<Rounds> {
    const unsaved = [...this.unsaved.values()];
    this.stored ??= this.orElse(this.database.summaries(), []);
    return including(await this.stored, unsaved);
  }

  /** A round with its moves. */
  async whole(id: string): Promise<Finished<Round> | undefined> {
    return this.unsaved.get(id) ?? this.orElse(this.database.round(id), undefined);
  }

  withUnsaved(rounds: readonly Finished<Round>[]): readonly Finished<Round>[] {
    return including(rounds, [...this.unsaved.values()]);
  }

  async dailyRounds(from: Day, to: Day): Promise<Rounds> {
    const unsaved = [...this.unsaved.values()].filter(
      ({ daily }) => daily && daily.date >= from && daily.date <= to,
    );
    return including(await this.orElse(this.database.dailyRounds(from, to), []), unsaved);
  }

  async streakDays(): Promise<Set<Day>> {
    const unsaved = [...this.unsaved.values()].flatMap((round) => streakDay(round) ?? []);
    return new Set([...(await this.orElse(this.database.streakDays(), new Set<Day>())), ...unsaved]);
  }

  /** Resolves to whether the round is safe in the database. */
  async keep(round: Finished<Round>): Promise<boolean> {
    this.unsaved.set(round.id, round);
    const added = await this.orElse(this.database.add([round]), undefined);
    if (added !== undefined) {
      this.stored = this.stored?.then((rounds) => including(rounds, [round]));
      this.unsaved.delete(round.id);
      this.channel.postMessage('changed');
    }
    this.revision.value++;
    return added !== undefined;
  }

  /** Tells every tab that the database was changed from outside this class. */
  announce(change: 'changed' | 'erased'): void {
    this.channel.postMessage(change);
    this.forget();
  }

  /** The fallback, with the player told why, if the database cannot be used. */
  async orElse<Value>(work: Promise<Value>, fallback: Value): Promise<Value> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof Error && error.name === 'VersionError') this.store.report('newer');
      else this.store.reportError(error);
      return fallback;
    }
  }

  private forget(): void {
    this.stored = undefined;
    this.revision.value++;
  }
}

function including<R extends Summary>(rounds: readonly R[], more: readonly R[]): readonly R[] {
  const missing = more.filter(({ id }) => !rounds.some((round) => round.id === id));
  return missing.length === 0 ? rounds : [...rounds, ...missing].sort(byFinish);
}
