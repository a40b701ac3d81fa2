import { LEVELS } from '../../solver/dealing/levels.ts';
import { PRESET_NAMES } from '../../solver/dealing/recipe.ts';
import { IDEAS } from '../../solver/model/idea-names.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { t } from './messages/index.ts';
import { MODE_NAMES } from './rules/modes.ts';

export const numbersInTerminal: TerminalGame = {
  name: 'numbers',
  summary: () => t().commandLine.play,
  options: () => [
    ['--mode <MODE>', MODE_NAMES.join(', ')],
    ['--preset <NAME>', `${t().commandLine.preset}: ${PRESET_NAMES.join(', ')}`],
    ['--level <LEVEL>', LEVELS.join(', ')],
    ['--large <N>', t().commandLine.large],
    ['--tiles <LIST>', t().commandLine.tiles],
    ['--target <N>', t().commandLine.target],
    ['--name <NAME>', t().commandLine.name],
  ],
  prepare: async (given) => (await import('./terminal/command.ts')).prepareNumbers(given),
  prepareDaily: async () => (await import('./terminal/command.ts')).numbersDaily,
  reports: [
    {
      name: 'scores',
      summary: () => t().commandLine.scores,
      write: async (shell) => (await import('./terminal/scores.ts')).writeScores(shell),
    },
  ],
};

export const practiceInTerminal: TerminalGame = {
  name: 'practice',
  summary: () => t().commandLine.practice,
  options: () => [
    ['--idea <NAME>', IDEAS.join(', ')],
    ['--large <N>', t().commandLine.practiceLarge],
  ],
  prepare: async (given) => (await import('./terminal/command.ts')).preparePractice(given),
};
