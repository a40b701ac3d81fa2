import type { Finished, Round } from './round.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store.ts';

/** What a shell, browser or terminal, lends to a game. */
export interface Host {
  /** Lasting values, shared by all tabs or terminals. */
  store: Store;
  /** Rounds in progress. */
  openStore: Store;
  /** Values of this tab or terminal alone. */
  ownStore: Store;
  settings: Settings;
  /** Adds a round to the history, once however often it is asked. Resolves to whether it is safe there. */
  keep(round: Finished<Round>): Promise<boolean>;
}
