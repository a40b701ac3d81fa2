import { History } from './history.ts';
import { openPlayer } from './player.ts';
import { memoryBackend } from './store.ts';

/** As IndexedDB behaves: one record for each id, given in order of id. */
function memoryCollection(aside = []) {
  const records = new Map();
  return {
    records,
    aside,
    async *read() {
      const ids = [...records.keys()].sort();
      for (const half of [ids.slice(0, ids.length >> 1), ids.slice(ids.length >> 1)]) {
        yield half.map((id) => structuredClone(records.get(id)));
      }
    },
    async add(more) {
      for (const record of more) if (!records.has(record.id)) records.set(record.id, structuredClone(record));
    },
    async update(id, change) {
      const changed = change(records.get(id));
      if (changed) records.set(id, structuredClone(changed));
      return changed;
    },
    async remove(isUnwanted) {
      for (const record of [...records.values()].filter(isUnwanted)) records.delete(record.id);
      aside.splice(0, aside.length, ...aside.filter((value) => !isUnwanted(value)));
    },
    async moveAside(record) {
      aside.push(record);
      records.delete(record.id);
    },
    addAside: async (values) => void aside.push(...values),
    readAside: async () => [...aside],
  };
}

/** What outlasts a tab. */
export function memoryStorage() {
  const aside = [];
  return {
    others: {},
    values: memoryBackend(),
    rounds: memoryCollection(aside),
    sets: memoryCollection(aside),
  };
}

/** A tab. Give two of them one `storage` to make two tabs of one browser. */
export function testPlayer(formats, storage = memoryStorage(), seat = undefined) {
  return { storage, ...openPlayer(testBackends(formats, storage), seat) };
}

export function testBackends(formats, storage) {
  const history = (seat, problems) => {
    if (seat !== 'first') storage.others[seat] ??= memoryCollection();
    return new History(seat === 'first' ? storage.rounds : storage.others[seat], formats, problems);
  };
  return { store: storage.values, tabStore: memoryBackend(), history };
}

export const quotaError = () => new DOMException('No room', 'QuotaExceededError');
