import { formatNumber, formatPercent } from '../../../i18n/format.ts';
import { common } from '../../../i18n/messages/index.ts';
import { t as solverWords } from '../../../solver/messages/index.ts';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import type { GameProgress, RoundLine } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { describeWinners } from '../play/describe.ts';
import { soloStatistics } from '../progress/statistics.ts';
import type { MatchSummary } from '../rules/record.ts';
import { mostOf, standingsOf } from '../rules/standings.ts';

export function matchProgress(matches: readonly MatchSummary[]): GameProgress {
  const { share, byLarge } = soloStatistics(matches);
  const rows = byLarge.map((row) => [String(row.large), formatNumber(row.rounds), formatPercent(row.share)]);
  const head = [solverWords().recipeFields.large, common().rounds, t().share];
  return {
    trends: [{ title: t().alone, trend: share, format: formatPercent, step: 1 }],
    lists: [[t().byLarge, rows.length > 0 && <DataTable label={t().byLarge} head={head} rows={rows} />]],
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
