import { deleteDB } from 'idb';
import { forgetSavesWith } from '../../games/forget-set.ts';
import type { Shell } from '../../games/game.ts';
import { backupContents } from '../../games/stored.ts';
import { FIRST_PLAYER, NAME_KEY, PLAYER_PREFIX } from '../../storage/roster.ts';
import { firstConnection } from './open.ts';

/** `values` is what the stores hold, and `records` the history and the picture sets. */
export type Unerased = 'values' | 'records';

/** Release 1.0.0 listens here too. */
const everyTab = new BroadcastChannel('zihin');

/** Erases all that can be reached, here and in every tab, and resolves to what could not. */
export async function eraseEverything(shell: Shell): Promise<Unerased[]> {
  const records = await eraseRecords(shell).then(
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
  shell.pictureSets.onChange = (change) => everyTab.postMessage(change);
  everyTab.onmessage = ({ data }) => {
    if (shell.pictureSets.all.peek().some(({ id }) => id === data?.editedSet)) void shell.pictureSets.load();
    // Either way, this tab may have saved its round once more before it heard.
    if (data === 'erased') eraseValues(shell);
    else if (shell.pictureSets.all.peek().some(({ id }) => id === data?.removedSet))
      forgetSavesWith(shell, data.removedSet);
    else return leaveIfRemoved(shell, data?.removed);
    startAfresh(shell);
  };
}

/** Removes a player and all that is theirs alone. Rejects if their history could not be removed. */
export async function removePlayer(shell: Shell, place: string): Promise<void> {
  await (place === FIRST_PLAYER ? firstConnection.eraseHistory() : deleteDB(PLAYER_PREFIX + place));
  if (!shell.roster.remove(place)) throw new Error('Not removed');
  everyTab.postMessage({ removed: place });
  leaveIfRemoved(shell, place);
}

function leaveIfRemoved(shell: Shell, place: string | undefined): void {
  if (place !== shell.place) return;
  // This tab may have saved its round once more before it heard.
  shell.roster.remove(place);
  startAfresh(shell);
}

async function eraseRecords({ roster }: Shell): Promise<void> {
  await firstConnection.erase();
  // Firefox before 126 cannot list databases.
  const listed = ((await indexedDB.databases?.()) ?? []).map(({ name = '' }) => name);
  for (const name of new Set([...listed, ...roster.all().map(({ place }) => PLAYER_PREFIX + place)]))
    if (name.startsWith(PLAYER_PREFIX)) await deleteDB(name);
}

function eraseValues(shell: Shell): boolean {
  const released = [NAME_KEY, ...backupContents(shell).lists.map(({ key }) => key)];
  return [shell.sharedStore, shell.of(FIRST_PLAYER).tabStore]
    .flatMap((store) => [...store.keys('zihin:'), ...released].map((key) => store.writeText(key, null)))
    .every(Boolean);
}

/** Reloads, without letting the round in play save itself on the way out. */
function startAfresh({ store, sharedStore, tabStore }: Shell): void {
  for (const each of [store, sharedStore, tabStore]) each.freeze();
  location.reload();
}
