import { join } from 'node:path';
import envPaths from 'env-paths';
import { printable, quoted, sameName } from '../../core/text.ts';
import type { Shell } from '../../games/game.ts';
import { openDevice, ROUND_FORMATS } from '../../games/stored.ts';
import { formatList } from '../../i18n/format.ts';
import { t } from '../../storage/messages/index.ts';
import type { Backends, Player } from '../../storage/player.ts';
import { FIRST_PLAYER } from '../../storage/roster.ts';
import { memoryBackend } from '../../storage/store.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { FileHistory } from './file-history.ts';
import { fileBackend } from './file-store.ts';
import { jsonLinesBackend } from './json-lines.ts';

export function dataFolder(): string {
  return process.env.ZIHIN_HOME || envPaths('zihin', { suffix: '' }).data;
}

export function openShell(seat = FIRST_PLAYER, folder = dataFolder()): Shell {
  const pathOf = (name: string, owner: string): string =>
    join(folder, owner === FIRST_PLAYER ? '' : `players/${owner}`, `${name}.jsonl`);
  const collection = (name: string, owner: string) =>
    jsonLinesBackend(pathOf(name, owner), pathOf('set-aside', owner));
  const backends: Backends = {
    store: fileBackend(folder),
    tabStore: memoryBackend(),
    history: (owner, problems) =>
      new FileHistory(pathOf('history', owner), collection('history', owner), ROUND_FORMATS, problems),
  };
  return openDevice(backends, collection('packs', FIRST_PLAYER))(seat);
}

/** The player of that name, who is added if there is none; with no name, the first. */
export function openPlayerCalled(name = '#1'): Shell {
  const shell = openShell();
  const members = shell.roster.all().map((member, index) => ({ ...member, number: `#${index + 1}` }));
  const numbered = members.filter(({ number }) => number === name);
  const found = numbered[0] ? numbered : members.filter(({ label }) => sameName(label, name));
  // An import may bring a second player of one name.
  if (found[1]) {
    const numbers = formatList(found.map(({ number }) => number));
    throw new BadInput(`--player: ${t().namesakes(quoted(name), numbers)}`);
  }
  if (found[0]) return shell.of(found[0].seat);
  if (/^#\d+$/.test(name)) throw new BadInput(`--player: ${t().noSuchPlayer(name, members.length)}`);
  const added = shell.roster.add(name);
  if (!added.ok) throw new BadInput(`--player: ${added.reason}`);
  // At the end, where a game's screen will not cover it.
  process.on('exit', () => console.error(printable(`zihin: ${t().playersAdded(name)}`)));
  return shell.of(added.value);
}

export function warnOfProblems({ problems }: Player): void {
  for (const problem of problems.seen.peek()) {
    console.error(printable(`zihin: ${t().problems[problem]} (${dataFolder()})`));
  }
}
