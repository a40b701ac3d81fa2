import { CHOOSABLE_SETS } from '../../people/bundled-sets.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { t } from './messages/index.ts';
import { MODE_NAMES } from './rules/record.ts';

export const recallInTerminal: TerminalGame = {
  name: 'recall',
  summary: () => t().commandLine.play,
  options: () => [
    ['--mode <MODE>', MODE_NAMES.join(', ')],
    ['--faces <SET>', CHOOSABLE_SETS.join(', ')],
    ['--interval <SECONDS>', t().commandLine.interval],
    ['--rounds-title <TEXT>', t().commandLine.roundsTitle],
    ['--palette-title <TEXT>', t().commandLine.paletteTitle],
  ],
  prepare: async (given) => (await import('./terminal/command.ts')).prepareRecall(given),
  prepareDaily: async () => (await import('./terminal/command.ts')).recallDaily,
};
