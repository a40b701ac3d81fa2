import type { History } from './history.ts';
import { Problems } from './problems.ts';
import { Settings } from './settings.ts';
import { Store, type StoreBackend } from './store.ts';

/** The first player's data is under the keys that release 1.0.0 used for everyone. */
export const FIRST_PLAYER = 'first';
export const PLAYER_PREFIX = 'zihin:player:';
/** Plain text, as the original Bir İşlem web game kept it. */
export const NAME_KEY = 'birIslem:playerName';
export const NAME_LENGTH = 40;

/** One player's data. */
export type Player = {
  /** Lasting values, the same in every tab or terminal. */
  store: Store;
  /** Rounds in progress. */
  openStore: Store;
  /** Values of this tab or terminal alone. */
  tabStore: Store;
  /** Values that all players share. */
  sharedStore: Store;
  settings: Settings;
  history: History;
  problems: Problems;
  name(): string | undefined;
};

/** What a platform has to keep data in. */
export type Backends = {
  store: StoreBackend;
  tabStore: StoreBackend;
  history(playerId: string, problems: Problems): History;
};

export function openPlayer(backends: Backends, id = FIRST_PLAYER): Player {
  const problems = new Problems();
  const prefix = id === FIRST_PLAYER ? '' : `${PLAYER_PREFIX}${id}:`;
  const sharedStore = new Store(backends.store, problems);
  const store = prefix ? new Store(within(prefix, backends.store), problems) : sharedStore;
  return {
    store,
    openStore: store,
    tabStore: new Store(within(prefix, backends.tabStore)),
    sharedStore,
    settings: new Settings(store),
    history: backends.history(id, problems),
    problems,
    name: () => store.readText(NAME_KEY)?.trim() || undefined,
  };
}

function within(prefix: string, backend: StoreBackend): StoreBackend {
  return {
    ...backend,
    get: (key) => backend.get(prefix + key),
    set: (key, text) => backend.set(prefix + key, text),
    remove: (key) => backend.remove(prefix + key),
    keys: () => backend.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  };
}
