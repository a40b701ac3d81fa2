import { signal } from '@preact/signals-core';
import { type Day, isDay } from '../core/calendar.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import type { DailyPart, DailyTurns } from '../games/game.ts';
import type { History } from '../storage/history.ts';
import { type DayResult, loadDay, PARTS } from './day.ts';
import { t } from './messages/index.ts';

/** The day and the part that a link or a command line asks for, or what is wrong with them, in words. Parts count from 1 there. */
export function readRequest(
  asked: { date: string | null; part: string | null },
  underWay: Day | undefined,
  today: Day,
): Result<{ date: Day; first: number | undefined }, string> {
  // A round under way may have passed midnight.
  const date = asked.date ?? underWay ?? today;
  if (!isDay(date)) return refuse(t().badDate(quoted(date)));
  if (asked.date !== null && date > today) return refuse(t().futureDate);
  if (asked.part === null) return ok({ date, first: undefined });
  const first = PARTS.findIndex((_, index) => String(index + 1) === asked.part);
  return first < 0 ? refuse(t().badPart(quoted(asked.part), PARTS.length)) : ok({ date, first });
}

/** Leads a player through one day's parts, which may be played in any order. */
export class DailyFlow implements DailyTurns {
  /** Undefined until the day has been looked up. */
  readonly current = signal<DailyPart | 'done' | undefined>(undefined);

  constructor(
    private readonly history: History,
    readonly date: Day,
  ) {}

  /** Opens the part that was asked for, or else the first that is not finished. */
  start(part: number | undefined): Promise<DailyPart | undefined> {
    return part === undefined ? this.advance() : this.open(part);
  }

  async open(part: number): Promise<DailyPart | undefined> {
    return this.goTo(part, await loadDay(this.history, this.date));
  }

  async advance(): Promise<DailyPart | undefined> {
    const current = this.current.peek();
    const from = typeof current === 'object' ? current.daily.part : 0;
    const day = await loadDay(this.history, this.date);
    const ahead = day.parts.indexOf(undefined, from);
    return this.goTo(ahead < 0 ? day.next : ahead, day);
  }

  private async goTo(number: number | undefined, { parts }: DayResult): Promise<DailyPart | undefined> {
    const known = number === undefined ? undefined : PARTS[number];
    if (!known || number === undefined) {
      this.current.value = 'done';
      return undefined;
    }
    const played = parts[number];
    const finished = played && (await this.history.round(played.id));
    const part = { daily: { date: this.date, part: number }, game: known.game, index: known.index, finished };
    this.current.value = part;
    return part;
  }
}
