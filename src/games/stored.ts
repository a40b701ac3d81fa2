// Tells storage, which knows no game, what the registered games keep.
import type { Summary } from '../core/round.ts';
import type { Contents } from '../storage/backup/contents.ts';
import type { CsvPart } from '../storage/csv.ts';
import type { Game, Shell } from './game.ts';
import { GAMES } from './index.ts';

export const ROUND_FORMATS = GAMES.map(({ format }) => format);

export function backupContents(shell: Shell): Contents {
  return {
    player: shell,
    collections: { rounds: shell.history, packs: shell.pictureSets },
    lists: GAMES.flatMap(({ lists }) => lists ?? []),
    values: GAMES.flatMap(({ values }) => values ?? []),
  };
}

export async function csvParts(shell: Shell): Promise<Record<string, CsvPart>> {
  await shell.pictureSets.load();
  return Object.fromEntries(GAMES.map((game) => [game.format.game, game.csv(shell)]));
}

export function isOf({ format }: Game, round: Summary): boolean {
  return round.game === format.game;
}
