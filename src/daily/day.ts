import { addDays, type Day } from '../core/calendar.ts';
import { byFinish, type Summary } from '../core/round.ts';
import { isNumbers } from '../games/numbers/rules/record.ts';
import { MAX_STARS } from '../games/numbers/rules/score.ts';
import { isRecall } from '../games/recall/rules/record.ts';
import { formatStars } from '../i18n/format.ts';

/** Parts 0 to 4 are the Numbers puzzles, and the last is the Recall run. */
export const RECALL_PART = 5;
export const DAY_STARS = RECALL_PART * MAX_STARS;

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
  const parts = Array.from({ length: RECALL_PART + 1 }, (_, part) =>
    ofDay.find(({ daily }) => daily?.part === part),
  );
  const next = parts.indexOf(undefined);
  return {
    parts,
    stars: parts.reduce((stars, round) => stars + (round && isNumbers(round) ? round.result.score : 0), 0),
    next: next < 0 ? undefined : next,
  };
}

/** The day that a round adds to the streak. Catching up in the archive adds none. */
export function streakDay({ daily, date }: Summary): Day | undefined {
  return daily?.date === date ? date : undefined;
}

/** Days in a row, up to today or yesterday: a streak is not broken until its next day is over. */
export function streak(days: ReadonlySet<Day>, today: Day): number {
  let length = 0;
  for (let day = days.has(today) ? today : addDays(today, -1); days.has(day); day = addDays(day, -1))
    length++;
  return length;
}

/** Stars and rounds alone: no tile, target, step or face. */
export function shareText({ parts, stars }: DayResult, date: Day): string {
  const puzzles = parts
    .slice(0, RECALL_PART)
    .map((round) => (round && isNumbers(round) ? formatStars(round.result.score, MAX_STARS) : '···'));
  const run = parts[RECALL_PART];
  const recall = run && isRecall(run) ? [`🙂 × ${run.result.cleared}`] : [];
  return [`Zihin ${date}`, `${puzzles.join(' ')}  ${stars}/${DAY_STARS}`, ...recall].join('\n');
}
