import type { Game } from '../game.ts';
import { t } from './messages/index.ts';
import { likenessFormat } from './rules/likeness/record.ts';
import { type RecallSummary, recallFormat } from './rules/record.ts';

export const recall: Game = {
  format: recallFormat,
  title: () => t().title,
  csv: async (shell) => (await import('./play/csv.ts')).recallCsv(shell),
  daily: {
    parts: 1,
    isExtra: true,
    starsPerPart: 0,
    stars: () => 0,
    partTitle: () => t().dailyRun,
    partResult: ({ result }: RecallSummary) => ({
      brief: `× ${result.cleared}`,
      spoken: t().cleared(result.cleared),
    }),
    shareLine: ([run]: (RecallSummary | undefined)[]) => run && `🙂 × ${run.result.cleared}`,
  },
};

/** To the player it is a mode of Recall. */
export const likeness: Game = {
  format: likenessFormat,
  title: () => t().modes.likeness,
  csv: async () => (await import('./play/csv.ts')).likenessCsv,
};
