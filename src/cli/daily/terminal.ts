import type { TerminalGame } from '../../games/terminal-game.ts';
import { t } from '../messages/index.ts';

export const dailyInTerminal: TerminalGame = {
  name: 'daily',
  summary: () => t().commands.daily,
  options: () => [
    ['--date <YYYY-MM-DD>', t().options.date],
    ['--part <N>', t().options.part],
    ['--stage <STAGE>', t().options.stage],
  ],
  prepare: async (given) => (await import('./command.ts')).prepareDaily(given),
};
