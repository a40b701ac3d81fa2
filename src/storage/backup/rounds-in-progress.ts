// How saved rounds, and the pointers to them, meet those of another device.
import { isBegun, isFinished, type Round } from '../../core/round.ts';
import type { Pointer } from '../../core/table.ts';
import { canonical } from '../format.ts';
import { anySavedFormat, POINTER_PREFIX, pointerFormat, ROUND_PREFIX, type Saved } from '../open-rounds.ts';
import type { Player } from '../player.ts';
import type { PortableValue } from './contents.ts';

export function roundsInBackups(player: Player): PortableValue[] {
  const saves: PortableValue<Saved<Round>> = {
    key: ROUND_PREFIX,
    format: anySavedFormat(player),
    unite: (here, imported) => (here && byProgress(here, imported) >= 0 ? here : imported),
  };
  const pointers: PortableValue<Pointer> = {
    key: POINTER_PREFIX,
    format: pointerFormat,
    unite(here, imported, key) {
      const prefix = `${ROUND_PREFIX}${key.slice(POINTER_PREFIX.length)}:`;
      const saveOf = (id: string) => player.store.read(prefix + id, saves.format);
      return here ? unitePointers(here, imported, saveOf) : imported;
    },
  };
  return [saves, pointers];
}

/** The ids of the unfinished rounds with a move, among a player's stored values. */
export function begunRounds(player: Player, values: Record<string, unknown>): string[] {
  const format = anySavedFormat(player);
  return Object.entries(values).flatMap(([key, value]) => {
    const saved = key.startsWith(ROUND_PREFIX) ? format.read(value) : undefined;
    return saved?.kind === 'understood' && isBegun(saved.value.round) ? saved.value.round.id : [];
  });
}

/** A round that was finished elsewhere is over here too, and this tab goes to the rounds that the import left current. */
export async function settleImportedRounds(player: Player): Promise<void> {
  const { store, tabStore, history } = player;
  const format = anySavedFormat(player);
  const open = new Map<string, string>();
  for (const key of store.keys(ROUND_PREFIX)) {
    const round = store.read(key, format)?.round;
    if (round && !isFinished(round)) open.set(round.id, key);
  }
  for await (const round of open.size > 0 ? history.understoodRecords() : []) {
    const key = open.get(round.id);
    if (key) store.write(key, format, { savedAt: round.finishedAt, inHistory: true, round });
  }
  for (const key of tabStore.keys(POINTER_PREFIX)) tabStore.writeText(key, null);
}

/** Above zero if the first copy of a round has got further. Every device judges a pair alike. */
function byProgress(a: Saved<Round>, b: Saved<Round>): number {
  return (
    Number(isFinished(a.round)) - Number(isFinished(b.round)) ||
    a.round.moves.length - b.round.moves.length ||
    a.round.elapsedMs - b.round.elapsedMs ||
    Number(canonical(a) >= canonical(b)) - 1
  );
}

/** A round with a move goes before one without, and then the one played last. The other can still be resumed. */
function unitePointers(a: Pointer, b: Pointer, saveOf: (id: string) => Saved<Round> | undefined): Pointer {
  const inOrder = (ids: (string | undefined)[]) =>
    ids
      .flatMap((id) => (id && saveOf(id)) || [])
      .sort((x, y) => Number(isBegun(y.round)) - Number(isBegun(x.round)) || y.savedAt - x.savedAt)
      .map(({ round }) => round);
  const current = inOrder([a.current, b.current])[0]?.id ?? a.current;
  const previous = inOrder([a.current, b.current, a.previous, b.previous]).find(
    (round) => round.id !== current && isBegun(round),
  );
  return { current, previous: previous?.id };
}
