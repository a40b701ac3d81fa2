// The stored values that travel in a backup: those that games ask for, and those that this release does not know.
import { canonical, type Format, fieldOf, parseJson } from '../format.ts';
import { PLACE_PREFIX, pointerFormat, ROUND_PREFIX, savedFormat } from '../open-rounds.ts';
import { IDENTITY_KEY, identityFormat, PLAYER_PREFIX } from '../roster.ts';
import { readRound } from '../round-formats.ts';
import { SETTINGS_KEY, settingsFormat } from '../settings.ts';
import { SET_ASIDE_PREFIX } from '../store.ts';
import { BACKUP_MARK, type Contents } from './contents.ts';
import { LAST_BACKUP_KEY, lastBackupFormat } from './safety.ts';

/** A key becomes a file's name in the terminal, so an imported one must be plain. */
const PLAIN_KEY = /^zihin:[\w:-]{1,200}$/;

export function exportValues(contents: Contents): Record<string, unknown> {
  const { store } = contents.player;
  const values = store.keys('zihin:').flatMap((key) => {
    const value = parseJson(store.readText(key) ?? '');
    return travels(contents, key, value) ? [[key, value]] : [];
  });
  return Object.fromEntries(values.sort(([a], [b]) => (String(a) < String(b) ? -1 : 1)));
}

/** `misfit` is a value that is damaged, or unknown and in the place of another. */
export function importValue(contents: Contents, key: string, value: unknown): 'saved' | 'refused' | 'misfit' {
  const { store } = contents.player;
  const outcome = (saved: boolean): 'saved' | 'refused' => (saved ? 'saved' : 'refused');
  if (!travels(contents, key, value)) return 'misfit';
  const portable = contents.values.find((known) => known.key === key);
  const reading = portable?.format.read(value);
  const failedReads = store.failedReads;
  const here = store.readText(key);
  if (store.failedReads > failedReads) return 'refused';
  if (portable && reading?.kind === 'understood') {
    if (portable.format.read(parseJson(here ?? '')).kind === 'unknown') return 'misfit';
    return outcome(store.update(key, portable.format, (own) => portable.unite(own, reading.value)));
  }
  const fits = here === null || canonical(parseJson(here)) === canonical(value);
  return fits ? outcome(store.writeText(key, JSON.stringify(value))) : 'misfit';
}

function travels({ player, values }: Contents, key: string, value: unknown): boolean {
  if (!PLAIN_KEY.test(key) || key.startsWith(SET_ASIDE_PREFIX) || key.startsWith(PLAYER_PREFIX)) return false;
  const portable = values.find((known) => known.key === key);
  if (portable) return portable.format.read(value).kind !== 'damaged';
  const local: [prefix: string, Pick<Format<unknown>, 'read'>][] = [
    [SETTINGS_KEY, settingsFormat],
    [IDENTITY_KEY, identityFormat],
    [LAST_BACKUP_KEY, lastBackupFormat],
    [PLACE_PREFIX, pointerFormat],
    [ROUND_PREFIX, savedFormat((round) => readRound(player.history.formats, round))],
  ];
  const [, format] =
    local.find(([prefix]) => (prefix.endsWith(':') ? key.startsWith(prefix) : key === prefix)) ?? [];
  if (format) return format.read(value).kind === 'unknown';
  // In the terminal, a backup saved as zihin.json beside the data looks like a value.
  return typeof fieldOf(value, 'version') === 'number' && fieldOf(value, 'format') !== BACKUP_MARK;
}
