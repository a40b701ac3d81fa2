import { Users } from 'lucide-preact';
import { onDemand } from '../../ui/on-demand.tsx';
import { t } from '../numbers/messages/index.ts';
import type { WebGame } from '../web-game.ts';
import { match } from './index.ts';
import { describeWinners } from './play/describe.ts';
import type { MatchSummary } from './rules/record.ts';
import { mostOf, standingsOf } from './rules/standings.ts';

const MatchPage = onDemand(async () => (await import('./view/match-page.tsx')).MatchPage);

export const matchOnWeb: WebGame = {
  game: match,
  tools: [{ path: 'match', Page: MatchPage, label: match.title, Icon: Users, order: 2 }],
  progress: async () => (await import('./view/progress.tsx')).matchProgress,
  describe({ puzzle, result }: MatchSummary) {
    const standings = standingsOf(puzzle.players, result);
    return {
      name: standings.length > 1 ? `${t().match} · ${describeWinners(standings)}` : t().match,
      facts: `${t().presets[puzzle.custom.recipe.preset]} · ${t().matchFacts(standings.length, result.rounds.length)}`,
      award: (
        <span class="award">
          {standings[0]?.total}/{mostOf(result)}
        </span>
      ),
    };
  },
  PastRound: onDemand(async () => (await import('./view/final-result.tsx')).PastMatch),
};
