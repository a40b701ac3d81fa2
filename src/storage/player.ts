import type { History } from './history.ts';
import { Problems } from './problems.ts';
import { FIRST_PLAYER, prefixOf, Roster } from './roster.ts';
import { Settings } from './settings.ts';
import { Store, type StoreBackend } from './store.ts';

/** One player's data. */
export type Player = {
  seat: string;
  /** All the players of the device. */
  roster: Roster;
  /** Lasting values and rounds in progress, the same in every tab or terminal. */
  store: Store;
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
  history(seat: string, problems: Problems): History;
};

type Shared = Pick<Player, 'roster' | 'sharedStore' | 'problems'>;

export function shareDevice(backends: Backends): Shared {
  const sharedStore = new Store(backends.store, new Problems());
  return { sharedStore, roster: new Roster(sharedStore), problems: sharedStore.problems };
}

export function openPlayer(backends: Backends, seat = FIRST_PLAYER, shared = shareDevice(backends)): Player {
  const { sharedStore, problems } = shared;
  const prefix = prefixOf(seat);
  const store = prefix ? new Store(within(prefix, backends.store), problems) : sharedStore;
  return {
    seat,
    ...shared,
    store,
    tabStore: new Store(within(prefix, backends.tabStore)),
    settings: new Settings(store),
    history: backends.history(seat, problems),
    name: () => shared.roster.nameAt(seat),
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
