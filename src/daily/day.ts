import { addDays, type Day } from '../core/calendar.ts';
import { byFinish, type Summary } from '../core/round.ts';
import { GAMES } from '../games/index.ts';
import { isOf } from '../games/stored.ts';
import type { History } from '../storage/history.ts';

const SHARES = GAMES.flatMap((game) => (game.daily ? { game, share: game.daily } : []));

/** The day's parts, by their stored numbers. */
export const PARTS = SHARES.flatMap(({ game, share }) =>
  Array.from({ length: share.parts }, (_, index) => ({ game, share, index })),
);

export const DAY_STARS = PARTS.reduce((stars, { share }) => stars + share.starsPerPart, 0);

export type DayResult = {
  /** By part; undefined where it is not finished. */
  parts: (Summary | undefined)[];
  stars: number;
  /** The first unfinished part. */
  next: number | undefined;
};

/** If a part was finished twice, in two tabs or on two devices, the first result stands. */
export function dayResult(rounds: readonly Summary[], date: Day): DayResult {
  const ofDay = rounds.filter(({ daily }) => daily?.date === date).sort(byFinish);
  const parts = PARTS.map(({ game }, part) =>
    ofDay.find((round) => round.daily?.part === part && isOf(game, round)),
  );
  const next = parts.indexOf(undefined);
  return {
    parts,
    stars: parts.reduce((stars, round, part) => stars + ((round && PARTS[part]?.share.stars(round)) ?? 0), 0),
    next: next < 0 ? undefined : next,
  };
}

export async function loadDay(history: History, date: Day): Promise<DayResult> {
  return dayResult(await history.dailyRounds(date, date), date);
}

/** Days in a row, up to today or yesterday: a streak is not broken until its next day is over. */
export function streak(days: ReadonlySet<Day>, today: Day): number {
  let length = 0;
  for (let day = days.has(today) ? today : addDays(today, -1); days.has(day); day = addDays(day, -1))
    length++;
  return length;
}

export function shareText({ parts }: DayResult, date: Day): string {
  const lines = SHARES.flatMap(
    ({ share }) => share.shareLine(parts.filter((_, part) => PARTS[part]?.share === share)) ?? [],
  );
  return [`Zihin ${date}`, ...lines].join('\n');
}
