import { signal } from '@preact/signals-core';
import type { DailyPart, DailyTurns } from '../games/game.ts';
import type { History } from '../storage/history.ts';
import { type Daily, type DayReport, type DayResult, loadDay, loadReport } from './day.ts';
import type { Part } from './editions.ts';

/** Leads a player through a daily's puzzles, which may be played in any order, to the day's end. */
export class DailyFlow implements DailyTurns {
  /** A part, or at the end the day's result. Undefined until the day has been looked up. */
  private readonly current = signal<DailyPart | DayReport | undefined>(undefined);

  constructor(
    private readonly history: History,
    readonly daily: Daily,
  ) {}

  /** The part that is open, if one is. */
  get part(): DailyPart | undefined {
    const current = this.current.value;
    return current && 'game' in current ? current : undefined;
  }

  /** The day's result, once the flow has come to it. */
  get end(): DayReport | undefined {
    const current = this.current.value;
    return current && 'stars' in current ? current : undefined;
  }

  /** Opens the part that was asked for, or else the first puzzle that is not finished. */
  start(first: Part | undefined): Promise<DailyPart | undefined> {
    return first ? this.open(first.number) : this.advance();
  }

  async open(number: number): Promise<DailyPart | undefined> {
    return this.goTo(number, await loadDay(this.history, this.daily));
  }

  async advance(): Promise<DailyPart | undefined> {
    const from = this.part?.daily.part ?? 0;
    const day = await loadDay(this.history, this.daily);
    const next = day.left.find(({ number }) => number >= from) ?? day.left[0];
    return this.goTo(next?.number, day);
  }

  private async goTo(number: number | undefined, day: DayResult): Promise<DailyPart | undefined> {
    const known = day.parts.find((part) => part.number === number);
    const finished = known?.round && (await this.history.round(known.round.id));
    const part = known && { daily: { date: day.date, part: known.number }, game: known.game, finished };
    this.current.value = part ?? (await loadReport(this.history, day));
    return part;
  }
}
