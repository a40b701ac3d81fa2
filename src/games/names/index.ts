import type { Game } from '../game.ts';
import { t } from './messages/index.ts';
import { namesFormat } from './rules/record.ts';

export const names: Game = {
  format: namesFormat,
  title: () => t().title,
  csv: async (shell) => (await import('./play/csv.ts')).namesCsv(shell),
};
