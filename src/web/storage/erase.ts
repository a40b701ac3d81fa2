import { deleteDB } from 'idb';
import { allOk } from '../../core/result.ts';
import { forgetSavesWith } from '../../games/forget-set.ts';
import type { Shell } from '../../games/game.ts';
import type { Tried } from '../../storage/problems.ts';
import { FIRST_PLAYER, PLAYER_PREFIX } from '../../storage/roster.ts';
import { OWN_KEY, type Store } from '../../storage/store.ts';
import { firstConnection } from './open.ts';

/** `values` is what the stores hold, and `records` the history and the picture sets. */
export type Unerased = 'values' | 'records';

const everyTab = new BroadcastChannel('zihin');

/** Erases all that can be reached, here and in every tab, and resolves to what could not. */
export async function eraseEverything(shell: Shell): Promise<Unerased[]> {
  const { ok: records } = await shell.problems.outcomeOf(eraseRecords(shell));
  const { ok: values } = eraseValues(shell);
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

/** Removes a player and all that is theirs alone. */
export async function removePlayer(shell: Shell, seat: string): Promise<Tried> {
  const erasing = seat === FIRST_PLAYER ? firstConnection.eraseHistory() : deleteDB(PLAYER_PREFIX + seat);
  const erased = await shell.problems.outcomeOf(erasing);
  const removed = erased.ok ? shell.roster.remove(seat) : erased;
  if (!removed.ok) return removed;
  everyTab.postMessage({ removed: seat });
  leaveIfRemoved(shell, seat);
  return removed;
}

function leaveIfRemoved(shell: Shell, seat: string | undefined): void {
  if (seat !== shell.seat) return;
  // This tab may have saved its round once more before it heard.
  shell.roster.remove(seat);
  startAfresh(shell);
}

async function eraseRecords({ roster }: Shell): Promise<void> {
  await firstConnection.erase();
  // Firefox before 126 cannot list databases.
  const listed = ((await indexedDB.databases?.()) ?? []).map(({ name = '' }) => name);
  for (const name of new Set([...listed, ...roster.seats().map((seat) => PLAYER_PREFIX + seat)]))
    if (name.startsWith(PLAYER_PREFIX)) await deleteDB(name);
}

function eraseValues(shell: Shell): Tried {
  const emptied = (store: Store): Tried[] =>
    store
      .keys('')
      .filter((key) => OWN_KEY.test(key))
      .map((key) => store.writeText(key, null));
  return allOk([shell.sharedStore, shell.of(FIRST_PLAYER).tabStore].flatMap(emptied));
}

/** Reloads, without letting the round in play save itself on the way out. */
function startAfresh({ store, sharedStore, tabStore }: Shell): void {
  for (const each of [store, sharedStore, tabStore]) each.freeze();
  location.reload();
}
