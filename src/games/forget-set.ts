// A round that is played with a picture set names it in its puzzle's `set`, whatever the game.
import { OWN_PREFIX } from '../people/bundled-sets.ts';
import { fieldOf } from '../storage/format.ts';
import { ROUND_PREFIX } from '../storage/open-rounds.ts';
import { SET_ASIDE_PREFIX } from '../storage/store.ts';
import type { Shell } from './game.ts';

/** Removes every player's rounds with a set, since those may hold its names. Rejects if any are left. */
export async function forgetRoundsWith(shell: Shell, setId: string): Promise<void> {
  const isWithSet = (stored: unknown): boolean =>
    fieldOf(fieldOf(stored, 'puzzle'), 'set') === OWN_PREFIX + setId;
  for (const { place } of shell.roster.all()) {
    const player = shell.of(place);
    if (!forgetSavesWith(player, setId)) throw new Error('Not removed');
    await player.history.forget(isWithSet);
  }
}

/** The rounds in progress, and those just finished. Returns whether all are gone. */
export function forgetSavesWith({ store }: Shell, setId: string): boolean {
  return [...store.keys(ROUND_PREFIX), ...store.keys(SET_ASIDE_PREFIX + ROUND_PREFIX)]
    .filter((key) => store.readText(key)?.includes(JSON.stringify(OWN_PREFIX + setId)))
    .every((key) => store.writeText(key, null));
}
