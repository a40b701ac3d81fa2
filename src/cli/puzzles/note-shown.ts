import type { Answered } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { isThere } from '../storage/is-there.ts';
import { dataFolder, openShell } from '../storage/open.ts';

/** Any player of this machine may have read the screen. Someone who has never played gets no data folder. */
export function noteShown(shown: Answered[]): void {
  if (!isThere(dataFolder())) return;
  const shell = openShell();
  for (const seat of shell.roster.seats())
    for (const game of GAMES) game.noteAnswerShown?.(shell.of(seat), ...shown);
}
