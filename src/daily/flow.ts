import { signal } from '@preact/signals-core';
import { type Day, isDay } from '../core/calendar.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { DailyPart, DailyTurns } from '../games/game.ts';
import type { History } from '../storage/history.ts';
import { loadDay, PARTS } from './day.ts';

/** The day to play: the one asked for; else that of a round under way, which may have passed midnight; else today. */
export function chooseDay(
  asked: string | null,
  underWay: Day | undefined,
  today: Day,
): Result<Day, 'badDate' | 'futureDate'> {
  if (asked === null) return ok(underWay ?? today);
  if (!isDay(asked)) return refuse('badDate');
  return asked > today ? refuse('futureDate') : ok(asked);
}

/** Leads a player through one day's parts. */
export class DailyFlow implements DailyTurns {
  /** Undefined until the day has been looked up. */
  readonly current = signal<DailyPart | 'done' | undefined>(undefined);

  constructor(
    private readonly history: History,
    readonly date: Day,
  ) {}

  async advance(): Promise<DailyPart | undefined> {
    const { next } = await loadDay(this.history, this.date);
    const part = this.partAt(next);
    this.current.value = part ?? 'done';
    return part;
  }

  private partAt(part: number | undefined): DailyPart | undefined {
    const known = part === undefined ? undefined : PARTS[part];
    return known && part !== undefined
      ? { daily: { date: this.date, part }, game: known.game, index: known.index }
      : undefined;
  }
}
