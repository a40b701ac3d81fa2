import { trend } from '../../../core/trend.ts';
import { formatNumber, formatPercent } from '../../../i18n/format.ts';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import type { Shell } from '../../game.ts';
import type { GameProgress } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { castOf } from '../play/cast.ts';
import { setsPlayed } from '../play/due.ts';
import { firstTries, type SittingSummary } from '../rules/record.ts';

const STATUSES = ['known', 'learning', 'new'] as const;

export function namesProgress(sittings: readonly SittingSummary[], { pictureSets }: Shell): GameProgress {
  const reviews = sittings
    .map((sitting) => ({ date: sitting.date, ...firstTries(sitting) }))
    .filter(({ asked }) => asked > 0);
  const remembered = trend(
    reviews,
    (run) => run.reduce((sum, { right }) => sum + right, 0) / run.reduce((sum, { asked }) => sum + asked, 0),
  );
  const rows = setsPlayed(sittings, pictureSets.all.value).map(([{ title }, { standings }]) => [
    title,
    ...STATUSES.map((wanted) => formatNumber(standings.filter(({ status }) => status === wanted).length)),
  ]);
  const head = [t().set, ...STATUSES.map((status) => t().statuses[status])];
  return {
    trends: [
      { title: t().recallRate, trend: remembered, format: formatPercent, step: 1, look: 'recall-accent' },
    ],
    lists: [[t().title, rows.length > 0 && <DataTable label={t().title} head={head} rows={rows} />]],
    lineOf: ({ puzzle, result }: SittingSummary) => ({
      name: t().title,
      facts: castOf(puzzle.set, pictureSets.all.value)?.title ?? '',
      award: <span class="award recall-accent">{t().people(result.people.length)}</span>,
    }),
  };
}
