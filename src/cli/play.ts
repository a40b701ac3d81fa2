import type { OpenGame } from '../games/terminal-game.ts';
import { Settings } from '../storage/settings.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';
import { openPlayerCalled, warnOfProblems } from './storage/open.ts';
import { Screen } from './terminal/screen.ts';

/** Runs a game in the terminal until it calls `quit`, or the program is ended. */
export function playInTerminal(open: OpenGame, player: string | undefined): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb')
    throw new BadInput(t().noTerminal);
  const shell = openPlayerCalled(player);
  // Each terminal has its own rounds, and takes its options from its own command line.
  const own = { ...shell, openStore: shell.tabStore, settings: new Settings(shell.tabStore) };
  process.on('exit', () => warnOfProblems(shell));
  new Screen(open(own, () => process.exit(0))).run();
}
