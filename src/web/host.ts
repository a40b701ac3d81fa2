import { signal } from '@preact/signals';
import * as v from 'valibot';
import { rescueRounds } from '../core/open-rounds.ts';
import type { Round } from '../core/round.ts';
import { SETTINGS_KEY, Settings } from '../core/settings.ts';
import { Store } from '../core/store.ts';
import { isRound } from '../games/index.ts';
import type { NumbersHost } from '../games/numbers/view/host.ts';
import type { PackShelf, RecallHost } from '../games/recall/view/host.ts';
import type { Pack } from '../pictures/picture-set.ts';
import { Database } from './storage/database.ts';
import { History } from './storage/history.ts';
import { browserShelf, defendScores, startAfresh } from './storage/shelves.ts';

export type WebHost = NumbersHost & RecallHost & { archive: Database; rounds: History };

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function createHost(): WebHost {
  const store = new Store(browserShelf('localStorage'));
  const settings = new Settings(store);
  const archive = new Database((problem) => store.report(problem));
  const rounds = new History(archive, store, () => startAfresh(host));
  const defendScore = defendScores(store);
  const host: WebHost = {
    store,
    openStore: store,
    ownStore: new Store(browserShelf('sessionStorage')),
    settings,
    archive,
    rounds,
    ...zihinSearch,
    packs: packShelf(archive, rounds),
    servedLocally: import.meta.env.MODE === 'site' && LOOPBACK.includes(location.hostname),
    history: () => rounds.all(),
    keep(round) {
      // The game saves its score just after this, in the same task.
      queueMicrotask(() => defendScore(round.id));
      askToPersist();
      return rounds.keep(round);
    },
  };
  addEventListener('storage', ({ key }) => (key === SETTINGS_KEY || key === null) && settings.reload());
  void rescueRounds(host, v.custom<Round>(isRound));
  return host;
}

let askedToPersist = false;

/** Asks the browser not to evict what is kept. Some browsers prompt, so not before there is something. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => false);
}

function packShelf(archive: Database, rounds: History): PackShelf {
  const all = signal<readonly Pack[]>([]);
  const without = (id: string): Pack[] => all.value.filter((pack) => pack.id !== id);
  return {
    all,
    async load() {
      all.value = await rounds.orElse<readonly Pack[]>(archive.packs(), all.peek());
    },
    async add(pack) {
      askToPersist();
      await rounds.orElse(archive.addPack(pack), undefined);
      all.value = [...without(pack.id), pack];
    },
    async remove(id) {
      await rounds.orElse(archive.removePack(id), undefined);
      all.value = without(id);
    },
  };
}
