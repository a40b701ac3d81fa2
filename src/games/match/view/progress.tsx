import { formatPercent } from '../../../i18n/format.ts';
import { t as numbers } from '../../numbers/messages/index.ts';
import type { GameProgress, RoundLine } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { describeResult } from '../play/describe.ts';
import { soloShare } from '../progress/statistics.ts';
import type { MatchSummary } from '../rules/record.ts';
import { mostOf, standingsOf } from '../rules/standings.ts';

export function matchProgress(matches: readonly MatchSummary[]): GameProgress {
  return {
    trends: [{ title: t().alone, trend: soloShare(matches), format: formatPercent, step: 1 }],
    lists: [],
    lineOf,
  };
}

function lineOf({ puzzle, result }: MatchSummary): RoundLine {
  const standings = standingsOf(puzzle.players, result);
  const { match, modes, matchFacts } = numbers();
  return {
    name: standings.length > 1 ? `${match} · ${describeResult(puzzle, result)}` : match,
    facts: `${modes[puzzle.custom.recipe.preset]} · ${matchFacts(standings.length, result.rounds.length)}`,
    award: (
      <span class="award">
        {standings[0]?.total}/{mostOf(result)}
      </span>
    ),
  };
}
