import { join } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../../core/text.ts';
import type { Shell } from '../../games/game.ts';
import { ROUND_FORMATS } from '../../games/stored.ts';
import { PictureSets } from '../../pictures/picture-sets.ts';
import { History } from '../../storage/history.ts';
import { t } from '../../storage/messages/index.ts';
import { FIRST_PLAYER, openPlayer, type Player } from '../../storage/player.ts';
import { memoryBackend } from '../../storage/store.ts';
import { fileBackend } from './file-store.ts';
import { jsonLinesBackend } from './json-lines.ts';

export function dataFolder(): string {
  return process.env.ZIHIN_HOME || envPaths('zihin', { suffix: '' }).data;
}

export function openShell(playerId = FIRST_PLAYER, folder = dataFolder()): Shell {
  const collection = (name: string, owner: string) => {
    const pathOf = (base: string): string =>
      join(folder, owner === FIRST_PLAYER ? '' : `players/${owner}`, `${base}.jsonl`);
    return jsonLinesBackend(pathOf(name), pathOf('set-aside'));
  };
  const player = openPlayer(
    {
      store: fileBackend(folder),
      tabStore: memoryBackend(),
      history: (id, problems) => new History(collection('history', id), ROUND_FORMATS, problems),
    },
    playerId,
  );
  return { ...player, pictureSets: new PictureSets(collection('packs', FIRST_PLAYER), player.problems) };
}

export function warnOfProblems({ problems }: Player): void {
  for (const problem of problems.seen.peek()) {
    console.error(printable(`zihin: ${t().problems[problem]} (${dataFolder()})`));
  }
}
