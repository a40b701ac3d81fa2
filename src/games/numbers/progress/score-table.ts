import { localDay } from '../../../core/calendar.ts';
import { formatClock, formatDay } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { shownName } from '../../../storage/roster.ts';
import { t } from '../messages/index.ts';
import type { ScoreEntry } from './leaderboard.ts';

const TOP_COUNT = 20;
export const NAME_COLUMN = 2;

/** The top of a ranking as text, for a page or a terminal to lay out. One score further down may be added, as `current`. */
export function scoreTable(
  ranked: readonly ScoreEntry[],
  currentId?: string | null,
): { head: string[]; rows: string[][]; current: number } {
  const isCurrent = ({ id }: ScoreEntry): boolean => id !== undefined && id === currentId;
  const listed = [...ranked.entries()].filter(([index, entry]) => index < TOP_COUNT || isCurrent(entry));
  const { columns, target, steps } = t();
  const { rank, score, result, distance, timeLeft } = columns;
  return {
    head: [rank, score, common().name, target, result, distance, steps, timeLeft, common().date],
    current: listed.findIndex(([, entry]) => isCurrent(entry)),
    rows: listed.map(([index, entry]) =>
      [
        index + 1,
        entry.score,
        shownName(entry.playerName),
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
