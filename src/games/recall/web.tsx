import { onDemand } from '../../ui/on-demand.tsx';
import type { WebGame } from '../web-game.ts';
import { likeness, recall } from './index.ts';
import { t } from './messages/index.ts';

const Art = onDemand(async () => (await import('./view/card-art.tsx')).Art);
const DailySign = onDemand(async () => (await import('./view/card-art.tsx')).DailySign);
const RecallPage = onDemand(async () => (await import('./view/recall-page.tsx')).RecallPage);
const DailyRun = onDemand(async () => (await import('./view/daily-run.tsx')).DailyRun);
const PastRound = onDemand(async () => (await import('./view/past-round.tsx')).PastRound);

export const recallOnWeb: WebGame = {
  game: recall,
  card: {
    Page: RecallPage,
    shortTitle: () => t().shortTitle,
    Art,
    blurb: () => t().tagline,
    class: 'recall-accent',
  },
  help: async () => (await import('./play/describe.ts')).helpText(),
  Daily: DailyRun,
  DailySign,
  progress: async () => (await import('./view/progress.tsx')).recallProgress,
  PastRound,
};

export const likenessOnWeb: WebGame = {
  game: likeness,
  help: async () => (await import('./play/describe-likeness.ts')).likenessHelp(),
  progress: async () => (await import('./view/likeness/progress.tsx')).likenessProgress,
  PastRound: onDemand(async () => (await import('./view/likeness/result.tsx')).PastLikeness),
};
