import { signal } from '@preact/signals-core';
import type { Day } from '../core/calendar.ts';
import { byFinish, type Finished, isFinished, type Round, type Summary, summaryOf } from '../core/round.ts';
import { Collection, type CollectionBackend } from './collection.ts';
import { DAMAGED, fieldOf, type Reading } from './format.ts';
import type { Problems, Tried } from './problems.ts';
import { type RoundFormat, readRound } from './round-formats.ts';

type Rounds = readonly Summary[];

/** A player's finished rounds. Its questions never fail: what cannot be read is reported, and asked for anew next time. */
export class History extends Collection<Finished<Round>> {
  /** Goes up at every change, for screens to reload by. */
  readonly revision = signal(0);
  private stored: Promise<Rounds> | undefined;

  constructor(
    backend: CollectionBackend,
    readonly formats: readonly RoundFormat[],
    problems: Problems,
  ) {
    super(backend, problems);
  }

  read(stored: unknown): Reading<Finished<Round>> {
    const reading = readRound(this.formats, stored);
    if (reading.kind === 'unknown') return typeof fieldOf(stored, 'id') === 'string' ? reading : DAMAGED;
    const round = reading.kind === 'understood' && reading.value;
    return round && isFinished(round) ? { kind: 'understood', value: round } : DAMAGED;
  }

  override changed(): void {
    this.stored = undefined;
    this.revision.value++;
  }

  override keep(round: Finished<Round>): Promise<Tried> {
    const keeping = super.keep(round);
    this.revision.value++;
    return keeping;
  }

  /** Every round that can be read, oldest first. */
  async summaries(): Promise<Rounds> {
    return (await this.readSummaries()).rounds;
  }

  /** The same, and whether that is all of them. */
  async readSummaries(): Promise<{ rounds: Rounds; whole: boolean }> {
    const held = this.held();
    const stored = await this.orElse(this.stored ?? this.remember(this.loadSummaries()), undefined);
    return { rounds: including(stored ?? [], held), whole: stored !== undefined };
  }

  /** The rounds of the dailies from one date to another. */
  async dailyRounds(from: Day, to: Day): Promise<Rounds> {
    const held = this.held();
    const rounds = including(await this.orElse(this.loadDailyRounds(from, to), []), held);
    return rounds.filter(({ daily }) => daily && daily.date >= from && daily.date <= to);
  }

  /** The days on which that day's own daily was played. */
  async dailyDays(): Promise<Set<Day>> {
    const held = this.held().flatMap((round) => ownDailyDay(round) ?? []);
    return new Set([...(await this.orElse(this.loadDailyDays(), [])), ...held]);
  }

  /** A round with its moves. */
  async round(id: string): Promise<Finished<Round> | undefined> {
    return this.unsaved.get(id) ?? this.orElse(this.loadRound(id), undefined);
  }

  protected override saved(round: Finished<Round>): void {
    if (this.stored) void this.remember(this.stored.then((rounds) => including(rounds, [round])));
  }

  // These four read everything. A backend with an index has quicker ways.

  protected async loadSummaries(): Promise<Rounds> {
    const rounds = new Map<string, Summary>();
    for await (const round of this.understoodRecords()) {
      const twin = rounds.get(round.id);
      if (!twin || round.finishedAt < twin.finishedAt) rounds.set(round.id, summaryOf(round));
    }
    return [...rounds.values()].sort(byFinish);
  }

  protected loadDailyRounds(_from: Day, _to: Day): Promise<Rounds> {
    return this.summaries();
  }

  protected async loadDailyDays(): Promise<Day[]> {
    return (await this.summaries()).flatMap((round) => ownDailyDay(round) ?? []);
  }

  protected async loadRound(id: string): Promise<Finished<Round> | undefined> {
    for await (const round of this.understoodRecords()) if (round.id === id) return round;
    return undefined;
  }

  /** A read that fails is forgotten, so that it is never taken for an empty history. */
  private remember(rounds: Promise<Rounds>): Promise<Rounds> {
    this.stored = rounds;
    rounds.catch(() => {
      if (this.stored === rounds) this.stored = undefined;
    });
    return rounds;
  }
}

/** The day of a daily that was played on that day, rather than caught up on later. */
export function ownDailyDay({ daily, date }: Summary): Day | undefined {
  return daily?.date === date ? date : undefined;
}

function including(rounds: Rounds, more: Rounds): Rounds {
  const missing = more.filter(({ id }) => !rounds.some((round) => round.id === id));
  return missing.length === 0 ? rounds : [...rounds, ...missing].sort(byFinish);
}
