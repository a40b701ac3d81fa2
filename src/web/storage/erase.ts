import { deleteDB } from 'idb';
import type { Shell } from '../../games/game.ts';
import { backupContents } from '../../games/stored.ts';
import { NAME_KEY, PLAYER_PREFIX } from '../../storage/player.ts';
import { firstConnection } from './open.ts';

/** `values` is what the stores hold, and `records` the history and the picture sets. */
export type Unerased = 'values' | 'records';

/** Release 1.0.0 listens here too. */
const everyTab = new BroadcastChannel('zihin');

/** Erases all that can be reached, here and in every tab, and resolves to what could not. */
export async function eraseEverything(shell: Shell): Promise<Unerased[]> {
  const records = await eraseRecords().then(
    () => true,
    () => false,
  );
  const values = eraseValues(shell);
  everyTab.postMessage('erased');
  if (records && values) startAfresh(shell);
  shell.settings.reload();
  for (const collection of [shell.history, shell.pictureSets]) collection.forgetHeld();
  return [...(values ? [] : (['values'] as const)), ...(records ? [] : (['records'] as const))];
}

export function followErasing(shell: Shell): void {
  everyTab.onmessage = ({ data }) => {
    if (data !== 'erased') return;
    eraseValues(shell);
    startAfresh(shell);
  };
}

async function eraseRecords(): Promise<void> {
  await firstConnection.erase();
  for (const { name } of (await indexedDB.databases?.()) ?? [])
    if (name?.startsWith(PLAYER_PREFIX)) await deleteDB(name);
}

function eraseValues(shell: Shell): boolean {
  const released = [NAME_KEY, ...backupContents(shell).lists.map(({ key }) => key)];
  return [shell.sharedStore, shell.tabStore]
    .flatMap((store) => [...store.keys('zihin:'), ...released].map((key) => store.writeText(key, null)))
    .every(Boolean);
}

/** Reloads, without letting the round in play save itself on the way out. */
function startAfresh({ store, sharedStore, tabStore }: Shell): void {
  for (const each of [store, sharedStore, tabStore]) each.freeze();
  location.reload();
}
