import { Settings } from './settings.ts';
import { memoryShelf, Store } from './store.ts';

/** A tab with a history in memory. Give two of them one shelf to make two tabs of one browser. */
export function testHost(shelf = memoryShelf()) {
  const store = new Store(shelf);
  const history = new Map();
  return {
    shelf,
    history,
    store,
    openStore: store,
    ownStore: new Store(memoryShelf()),
    settings: new Settings(store),
    async keep(round) {
      if (!history.has(round.id)) history.set(round.id, round);
      return true;
    },
  };
}
