import * as v from 'valibot';
import { count, timestamp } from '../../core/round.ts';
import { defineFormat } from '../format.ts';
import type { Store } from '../store.ts';

export const LAST_BACKUP_KEY = 'zihin:last-backup';

/** How much there is to lose: finished rounds, and picture sets. */
export type Holdings = { rounds: number; sets: number };

const schema = v.object({
  made: v.optional(v.object({ at: timestamp, rounds: count, sets: count })),
  /** Whether the reminder has been put away since then. */
  reminded: v.boolean(),
});
export const lastBackupFormat = defineFormat({ version: 1, schema });

/** A few weeks of dailies. */
const ROUNDS_AT_STAKE = 50;

export function noteBackup(store: Store, holdings: Holdings, at: number): void {
  store.write(LAST_BACKUP_KEY, lastBackupFormat, { made: { at, ...holdings }, reminded: false });
}

export function lastBackupAt(store: Store): number | undefined {
  return store.read(LAST_BACKUP_KEY, lastBackupFormat)?.made?.at;
}

/** Whether much is in no backup, and the player has not yet been told. */
export function needsReminder(store: Store, { rounds, sets }: Holdings): boolean {
  const { made, reminded } = store.read(LAST_BACKUP_KEY, lastBackupFormat) ?? {};
  return !reminded && (rounds - (made?.rounds ?? 0) >= ROUNDS_AT_STAKE || sets > (made?.sets ?? 0));
}

export function dismissReminder(store: Store): void {
  store.update(LAST_BACKUP_KEY, lastBackupFormat, (last) => ({ made: last?.made, reminded: true }));
}
