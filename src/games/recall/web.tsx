import { onDemand } from '../../ui/on-demand.tsx';
import type { WebGame } from '../web-game.ts';
import { recall } from './index.ts';
import { t } from './messages/index.ts';
import { describeScore, describeVariant, helpText } from './play/describe.ts';
import type { RecallSummary } from './rules/record.ts';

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
  help: helpText,
  Daily: DailyRun,
  DailySign,
  progress: async () => (await import('./view/progress.tsx')).recallProgress,
  describe: (round: RecallSummary, { pictureSets }) => ({
    name: t().title,
    facts: describeVariant(round, pictureSets.all.value),
    award: <span class="award recall-accent">{describeScore(round.result)}</span>,
  }),
  PastRound,
};
