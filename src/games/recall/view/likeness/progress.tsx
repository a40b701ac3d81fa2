import { formatNumber } from '../../../../i18n/format.ts';
import type { GameProgress } from '../../../web-game.ts';
import { t } from '../../messages/index.ts';
import { describeInterval } from '../../play/describe.ts';
import { describeLevel, describeLikeness, describeOverlooked } from '../../play/describe-likeness.ts';
import { bestLevels, levelTrend } from '../../progress/likeness.ts';
import type { LikenessSummary } from '../../rules/likeness/record.ts';

export function likenessProgress(games: readonly LikenessSummary[]): GameProgress {
  const overlooked = describeOverlooked(games);
  const format = (level: number): string => formatNumber(level, { maximumFractionDigits: 1 });
  return {
    bests: [...bestLevels(games)].map(([intervalMs, { result }]) => [
      describeLikeness(intervalMs),
      describeLevel(result),
    ]),
    trends: [
      { title: t().likeness.meanLevel, trend: levelTrend(games), format, step: 2, look: 'recall-accent' },
    ],
    lists: [[t().likeness.overlooked, overlooked !== undefined && <p class="round-row">{overlooked}</p>]],
    lineOf: ({ puzzle, result }: LikenessSummary) => ({
      name: t().modes.likeness,
      facts: describeInterval(puzzle.intervalMs),
      award: <span class="award recall-accent">{describeLevel(result)}</span>,
      remark: result.level ? undefined : t().wasQuit,
    }),
  };
}
