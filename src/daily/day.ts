import { addDays, type Day } from '../core/calendar.ts';
import { byFinish, type Summary } from '../core/round.ts';
import { isOf } from '../games/stored.ts';
import type { History } from '../storage/history.ts';
import { EDITIONS, type Edition, type Part } from './editions.ts';
import { t } from './messages/index.ts';

export type Daily = { date: Day; edition: Edition };

/** It has no `round` until it is finished. */
type PartResult = Part & { round: Summary | undefined };

export type DayResult = Daily & {
  parts: PartResult[];
  stars: number;
  isBegun: boolean;
  /** The puzzles that are not finished. With none, the day has come to its end. */
  left: Part[];
  /** An extra that is not finished. */
  offer: Part | undefined;
};

/** If a part was played twice, in two tabs or on two devices, the first to be finished stands. */
export function dayResult(rounds: readonly Summary[], { date, edition }: Daily): DayResult {
  const ofDay = rounds.filter(({ daily }) => daily?.date === date).sort(byFinish);
  const parts = edition.parts.map((part) => {
    const own = ofDay.filter((round) => round.daily?.part === part.number && isOf(part.game, round));
    return { ...part, round: part.share.resultAmong ? part.share.resultAmong(own) : own[0] };
  });
  const unfinished = parts.filter(({ round }) => !round);
  return {
    date,
    edition,
    parts,
    stars: parts.reduce((stars, { share, round }) => stars + (round ? share.stars(round) : 0), 0),
    isBegun: unfinished.length < parts.length,
    left: unfinished.filter(({ share }) => !share.isExtra),
    offer: unfinished.find(({ share }) => share.isExtra),
  };
}

export async function loadDay(history: History, daily: Daily): Promise<DayResult> {
  return dayResult(await history.dailyRounds(daily.date, daily.date), daily);
}

/** A day's result, and the days that the streak is counted from. */
export type DayReport = DayResult & { streakDays: ReadonlySet<Day> };

export async function loadReport(history: History, daily: Daily): Promise<DayReport> {
  const [day, streakDays] = await Promise.all([loadDay(history, daily), history.dailyDays()]);
  return { ...day, streakDays };
}

/** Every daily of a date that has a result, the player's own first. A change of stage, or a link, may add others. */
export function playedOn(rounds: readonly Summary[], date: Day, own: Edition): DayResult[] {
  return [...new Set([own, ...EDITIONS])]
    .map((edition) => dayResult(rounds, { date, edition }))
    .filter(({ isBegun }) => isBegun);
}

/** Days in a row, up to today or yesterday: a streak is not broken until its next day is over. */
export function streak(days: ReadonlySet<Day>, today: Day): number {
  let length = 0;
  for (let day = days.has(today) ? today : addDays(today, -1); days.has(day); day = addDays(day, -1))
    length++;
  return length;
}

export function headline({ stars, edition }: DayResult): string {
  return stars === edition.maxStars ? t().everyStar : t().puzzlesDone;
}

/** What is left once the puzzles are finished. */
export function describeEnd({ offer }: DayResult): string {
  return offer ? t().offer(offer.share.partTitle(offer.index)) : t().done;
}

export function shareText({ parts, date, edition }: DayResult): string {
  const lines = [...new Set(parts.map(({ share }) => share))].flatMap(
    (share) => share.shareLine(parts.filter((part) => part.share === share).map(({ round }) => round)) ?? [],
  );
  return [['Zihin', edition.title?.(), date].filter(Boolean).join(' '), ...lines].join('\n');
}
