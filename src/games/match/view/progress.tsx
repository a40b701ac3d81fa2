import { formatNumber, formatPercent } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { TrendCard } from '../../../ui/widgets/trend-card.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import type { GameProgress, RoundLine } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { describeWinners } from '../play/describe.ts';
import { soloStatistics } from '../progress/statistics.ts';
import type { MatchSummary } from '../rules/record.ts';
import { mostOf, standingsOf } from '../rules/standings.ts';

export function matchProgress(matches: readonly MatchSummary[]): GameProgress {
  const { share, byLarge } = soloStatistics(matches);
  return {
    trends: <TrendCard title={t().alone} trend={share} format={formatPercent} step={1} fromZero />,
    lists: byLarge.length > 0 && (
      <section class="card">
        <h2>{t().byLarge}</h2>
        <DataTable
          label={t().byLarge}
          head={[numbers().large, common().rounds, t().share]}
          rows={byLarge.map((row) => [String(row.large), formatNumber(row.rounds), formatPercent(row.share)])}
        />
      </section>
    ),
    lineOf,
  };
}

function lineOf({ puzzle, result }: MatchSummary): RoundLine {
  const standings = standingsOf(puzzle.players, result);
  const { match, presets, matchFacts } = numbers();
  return {
    name: standings.length > 1 ? `${match} · ${describeWinners(standings)}` : match,
    facts: `${presets[puzzle.custom.recipe.preset]} · ${matchFacts(standings.length, result.rounds.length)}`,
    award: (
      <span class="award">
        {standings[0]?.total}/{mostOf(result)}
      </span>
    ),
  };
}
