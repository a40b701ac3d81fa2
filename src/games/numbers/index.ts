import { formatStars } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import type { DailyShare, Game } from '../game.ts';
import { t } from './messages/index.ts';
import { MET_IN_BACKUPS, noteAnswerShown } from './play/met.ts';
import { stageSetting } from './play/settings.ts';
import { bestTry } from './progress/daily-result.ts';
import { scoresInBackups } from './progress/leaderboard.ts';
import { numbersAttempts } from './progress/selections.ts';
import { YOUNG_PRESETS } from './rules/modes.ts';
import { type NumbersSummary, numbersFormat } from './rules/record.ts';
import { MAX_STARS } from './rules/score.ts';
import { FIRST_PART } from './search/daily-parts.ts';

const DAILY_PUZZLES = 5;
const STAGE_PUZZLES = 3;

export const numbers: Game = {
  format: numbersFormat,
  title: () => t().title,
  csv: async (shell) => (await import('./progress/csv.ts')).numbersCsv(shell),
  lists: [scoresInBackups],
  values: MET_IN_BACKUPS,
  attempts: numbersAttempts,
  noteAnswerShown,
  daily: puzzles(DAILY_PUZZLES),
  stages: {
    setting: stageSetting,
    dailies: YOUNG_PRESETS.map((stage) => ({
      stage,
      title: () => t().modes[stage],
      firstPart: FIRST_PART[stage],
      share: puzzles(STAGE_PUZZLES),
    })),
  },
};

function puzzles(parts: number): DailyShare {
  return {
    parts,
    resultAmong: bestTry,
    starsPerPart: MAX_STARS,
    stars: ({ result }: NumbersSummary) => result.score,
    partTitle: (index) => t().puzzle(index + 1),
    partResult: ({ result }: NumbersSummary) => ({
      brief: formatStars(result.score, MAX_STARS),
      spoken: common().stars(result.score, MAX_STARS),
    }),
    shareLine(rounds: (NumbersSummary | undefined)[]) {
      const each = rounds.map((round) => (round ? formatStars(round.result.score, MAX_STARS) : '···'));
      const total = rounds.reduce((stars, round) => stars + (round?.result.score ?? 0), 0);
      return `${each.join(' ')}  ${total}/${parts * MAX_STARS}`;
    },
  };
}
