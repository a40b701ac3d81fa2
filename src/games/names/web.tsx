import { ContactRound } from 'lucide-preact';
import { ROUND_PREFIX } from '../../storage/open-rounds.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import type { WebGame } from '../web-game.ts';
import { names } from './index.ts';
import { setSetting } from './play/settings.ts';

const NamesPage = onDemand(async () => (await import('./view/names-page.tsx')).NamesPage);

export const namesOnWeb: WebGame = {
  game: names,
  tools: [
    {
      path: 'names',
      Page: NamesPage,
      label: names.title,
      Icon: ContactRound,
      order: 3,
      remark: async (shell) =>
        shell.settings.get(setSetting) ? (await import('./play/due.ts')).describeDueToday(shell) : undefined,
    },
  ],
  help: async () => (await import('./play/describe.ts')).helpText(),
  progress: async () => (await import('./view/progress.tsx')).namesProgress,
  PastRound: onDemand(async () => (await import('./view/summary.tsx')).PastSitting),
  start(shell) {
    // Its own page goes on with a sitting instead.
    if (location.hash.startsWith('#/names') || shell.store.keys(`${ROUND_PREFIX}names:`).length === 0) return;
    void import('./play/sittings.ts').then(({ endAbandoned }) => endAbandoned(shell));
  },
};
