import { Users } from 'lucide-preact';
import { onDemand } from '../../ui/on-demand.tsx';
import type { WebGame } from '../web-game.ts';
import { match } from './index.ts';

const MatchPage = onDemand(async () => (await import('./view/match-page.tsx')).MatchPage);

export const matchOnWeb: WebGame = {
  game: match,
  tools: [{ path: 'match', Page: MatchPage, label: match.title, Icon: Users, order: 2 }],
  progress: async () => (await import('./view/progress.tsx')).matchProgress,
  PastRound: onDemand(async () => (await import('./view/past-match.tsx')).PastMatch),
};
