// The stored values that travel in a backup: rounds in progress, what games ask for, and what this release does not know.
import { refuse } from '../../core/result.ts';
import { canonical, type Format, fieldOf, parseJson } from '../format.ts';
import type { Tried } from '../problems.ts';
import { IDENTITY_KEY, identityFormat, PLAYER_PREFIX } from '../roster.ts';
import { SETTINGS_KEY, settingsFormat } from '../settings.ts';
import { SET_ASIDE_PREFIX, type Store } from '../store.ts';
import { BACKUP_MARK, type Contents, type PortableValue } from './contents.ts';
import { roundsInBackups } from './rounds-in-progress.ts';
import { LAST_BACKUP_KEY, lastBackupFormat } from './safety.ts';

/** These have fields of their own in a backup, or belong to the device. */
const LOCAL_FORMATS = new Map<string, Pick<Format<unknown>, 'read'>>([
  [SETTINGS_KEY, settingsFormat],
  [IDENTITY_KEY, identityFormat],
  [LAST_BACKUP_KEY, lastBackupFormat],
]);

/** A key becomes a file's name in the terminal, so an imported one must be plain. */
const PLAIN_KEY = /^zihin:[\w:-]{1,200}$/;

export function exportValues(player: Contents, store: Store): Record<string, unknown> {
  const values = store.keys('zihin:').flatMap((key) => {
    const value = parseJson(store.readText(key) ?? '');
    return travels(player, key, value) ? [[key, value]] : [];
  });
  return Object.fromEntries(values.sort(([a], [b]) => (String(a) < String(b) ? -1 : 1)));
}

/** A value that cannot go in is refused as `damaged`, or as `unknown` if it or the one in its place is. */
export function importValue(player: Contents, key: string, value: unknown): Tried {
  const { store } = player;
  if (!travels(player, key, value)) return refuse('damaged');
  const portable = portableAt(player, key);
  const reading = portable?.format.read(value);
  if (portable && reading?.kind === 'understood')
    return store.update(key, portable.format, (own) => portable.unite(own, reading.value, key));
  const here = store.fetch(key);
  if (!here.ok) return here;
  const fits = here.value === null || canonical(parseJson(here.value)) === canonical(value);
  return fits ? store.writeText(key, JSON.stringify(value)) : refuse('unknown');
}

function portableAt(player: Contents, key: string): PortableValue | undefined {
  return [...player.values, ...roundsInBackups(player)].find((known) =>
    known.key.endsWith(':') ? key.startsWith(known.key) : key === known.key,
  );
}

function travels(player: Contents, key: string, value: unknown): boolean {
  if (!PLAIN_KEY.test(key) || key.startsWith(SET_ASIDE_PREFIX) || key.startsWith(PLAYER_PREFIX)) return false;
  const portable = portableAt(player, key);
  if (portable) return portable.format.read(value).kind !== 'damaged';
  const local = LOCAL_FORMATS.get(key);
  if (local) return local.read(value).kind === 'unknown';
  // In the terminal, a backup saved as zihin.json beside the data looks like a value.
  return typeof fieldOf(value, 'version') === 'number' && fieldOf(value, 'format') !== BACKUP_MARK;
}
