import type { Host } from '../core/host.ts';
import { Settings } from '../core/settings.ts';
import { memoryShelf, Store } from '../core/store.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import type { TerminalGame } from '../ui/terminal/frame.ts';
import { t } from './messages/index.ts';
import { openDevice, warnOfProblems } from './storage/device.ts';
import { Screen } from './terminal/screen.ts';

/** Runs a game in the terminal until it calls `quit`, or the program is ended. */
export function playInTerminal(create: (host: Host, quit: () => void) => TerminalGame): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb')
    throw new BadInput(t().noTerminal);
  const { store, archive } = openDevice();
  // Each terminal has its own rounds, and takes its options from its own command line.
  const own = new Store(memoryShelf());
  const host: Host = {
    store,
    openStore: own,
    ownStore: own,
    settings: new Settings(own),
    async keep(round) {
      try {
        archive.append(round);
        return true;
      } catch (error) {
        store.reportError(error);
        return false;
      }
    },
  };
  process.on('exit', () => warnOfProblems(store));
  new Screen(create(host, () => process.exit(0))).run();
}
