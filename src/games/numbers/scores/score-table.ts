import { localDay } from '../../../core/calendar.ts';
import { formatClock, formatDay } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { t } from '../messages/index.ts';
import type { ScoreEntry } from './leaderboard.ts';

export const TOP_COUNT = 20;
export const NAME_COLUMN = 2;

/** The leaderboard as text, for a page or a terminal to lay out. */
export function scoreTable(entries: readonly ScoreEntry[]): { head: string[]; rows: string[][] } {
  const { columns, target, steps } = t();
  const { rank, score, result, distance, timeLeft } = columns;
  return {
    head: [rank, score, common().name, target, result, distance, steps, timeLeft, common().date],
    rows: entries.map((entry, index) =>
      [
        index + 1,
        entry.score,
        entry.playerName,
        entry.target,
        entry.userValue,
        entry.userDiff,
        entry.stepsCount,
        typeof entry.timeLeft === 'number' ? formatClock(entry.timeLeft) : undefined,
        formatDay(localDay(entry.ts)),
      ].map((cell) => String(cell ?? '–')),
    ),
  };
}
