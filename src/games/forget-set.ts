// A round that is played with a picture set names it in its puzzle's `set`, whatever the game.
import { allOk, inTurn } from '../core/result.ts';
import { OWN_PREFIX } from '../people/bundled-sets.ts';
import { fieldOf } from '../storage/format.ts';
import { ROUND_PREFIX } from '../storage/open-rounds.ts';
import type { Tried } from '../storage/problems.ts';
import { SET_ASIDE_PREFIX } from '../storage/store.ts';
import type { Shell } from './game.ts';

/** Removes every player's rounds with a set, since those may hold its names. */
export function forgetRoundsWith(shell: Shell, setId: string): Promise<Tried> {
  const isWithSet = (stored: unknown): boolean =>
    fieldOf(fieldOf(stored, 'puzzle'), 'set') === OWN_PREFIX + setId;
  const players = shell.roster.seats().map((seat) => shell.of(seat));
  return inTurn(
    () => allOk(players.map((player) => forgetSavesWith(player, setId))),
    ...players.map(
      ({ history }) =>
        () =>
          history.forget(isWithSet),
    ),
  );
}

/** The rounds in progress, and those just finished. */
export function forgetSavesWith({ store }: Shell, setId: string): Tried {
  const keys = [...store.keys(ROUND_PREFIX), ...store.keys(SET_ASIDE_PREFIX + ROUND_PREFIX)];
  const withSet = keys.filter((key) => store.readText(key)?.includes(JSON.stringify(OWN_PREFIX + setId)));
  return allOk(withSet.map((key) => store.writeText(key, null)));
}
