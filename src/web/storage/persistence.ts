import { effect, signal } from '@preact/signals';
import type { Shell } from '../../games/game.ts';
import type { Holdings } from '../../storage/backup/safety.ts';
import { ObjectStoreBackend } from './indexed-db.ts';

/** Whether the browser has promised not to evict what is kept. Undefined until it has answered. */
export const persistent = signal<boolean | undefined>(undefined);

/** Asks the browser for that promise. Some browsers prompt, so not before there is something to keep. */
export function followPersistence({ history, pictureSets }: Shell): void {
  // Outside a secure context there is no `navigator.storage`, and so no promise.
  const note = async (answer: Promise<boolean> | undefined): Promise<void> => {
    persistent.value = (await answer?.catch(() => false)) === true;
  };
  void note(navigator.storage?.persisted?.());
  const stop = effect(() => {
    if (history.revision.value === 0 && pictureSets.all.value.length === 0) return;
    queueMicrotask(() => stop());
    void note(navigator.storage?.persist?.());
  });
}

/** Counted without reading a record. */
export async function countHoldings({ history, pictureSets }: Shell): Promise<Holdings> {
  const [rounds = 0, sets = 0] = await Promise.all(
    [history, pictureSets].map(({ backend }) =>
      backend instanceof ObjectStoreBackend ? backend.count().catch(() => 0) : 0,
    ),
  );
  return { rounds, sets };
}
