import * as v from 'valibot';
import { isFinished, type Round, type Rules, replay } from '../core/round.ts';
import type { Pointer, SavedRounds } from '../core/table.ts';
import { DAMAGED, defineFormat, type Format, isMarkedLater, type Reading, UNKNOWN } from './format.ts';
import type { Player } from './player.ts';
import { readRound } from './round-formats.ts';

export const ROUND_PREFIX = 'zihin:round:';
export const POINTER_PREFIX = 'zihin:place:';
const ON_SCREEN_KEY = 'zihin:on-screen';
const ROUNDS_PER_SHELF = 10;
const TIDY_EVERY = 5;

export const pointerFormat = defineFormat<Pointer>({
  version: 1,
  schema: v.object({ current: v.string(), previous: v.optional(v.string()) }),
});

/** `inHistory` is set once a finished round is safe in the history; until then this copy is the only one. */
export type Saved<R> = { savedAt: number; inHistory: boolean; round: R };
const savedSchema = v.object({ savedAt: v.number(), inHistory: v.boolean(), round: v.unknown() });

/** A save bears its round's version. */
function savedFormat<R extends Round>(read: (round: unknown) => Reading<R>): Format<Saved<R>> {
  return {
    version: 1,
    mark: (saved) => ({ version: saved.round.version, ...saved }),
    read(stored) {
      if (!v.is(savedSchema, stored)) return isMarkedLater(stored) ? UNKNOWN : DAMAGED;
      const round = read(stored.round);
      if (round.kind !== 'understood') return round;
      const { savedAt, inHistory } = stored;
      return { kind: 'understood', value: { savedAt, inHistory, round: round.value } };
    },
  };
}

/** For the saves of every game, whose moves it does not replay. */
export function anySavedFormat({ history }: Player): Format<Saved<Round>> {
  return savedFormat((stored) => readRound(history.formats, stored));
}

/** Each round has a key of its own, so that two tabs never write over each other. */
export class OpenRounds<R extends Round> implements SavedRounds<R> {
  private readonly format: Format<Saved<R>>;
  private readonly prefix: string;
  private readonly pointerKey: string;

  constructor(
    private readonly player: Player,
    rules: Rules<R, unknown, unknown>,
    shelf: string,
  ) {
    this.prefix = `${ROUND_PREFIX}${rules.format.game}:${shelf}:`;
    this.pointerKey = `${POINTER_PREFIX}${rules.format.game}:${shelf}`;
    const playable = (round: R): boolean => {
      const state = replay(rules, round);
      return state.ok && isFinished(round) === (rules.outcome(state.value) !== undefined);
    };
    this.format = savedFormat((stored) => {
      const reading = readRound(player.history.formats, stored) as Reading<R>;
      return reading.kind === 'understood' &&
        !(reading.value.game === rules.format.game && playable(reading.value))
        ? DAMAGED
        : reading;
    });
  }

  get(id: string | undefined): R | undefined {
    return id === undefined ? undefined : this.read(this.prefix + id)?.round;
  }

  all(): R[] {
    return this.saves().map((saved) => saved.round);
  }

  /** This tab's round if it has one, else the round last opened in any tab. */
  pointer(): Pointer | undefined {
    const { tabStore, store } = this.player;
    return tabStore.read(this.pointerKey, pointerFormat) ?? store.read(this.pointerKey, pointerFormat);
  }

  pointTo(pointer: Pointer): void {
    const { tabStore, store } = this.player;
    for (const each of [tabStore, store]) each.write(this.pointerKey, pointerFormat, pointer);
    // Tidying reads every save, so it is done only now and then.
    const { length } = store.keys(this.prefix);
    if (length <= ROUNDS_PER_SHELF || length % TIDY_EVERY > 0) return;
    for (const { round, inHistory } of this.saves().slice(ROUNDS_PER_SHELF)) {
      const inUse = round.id === pointer.current || round.id === pointer.previous;
      if (!inUse && (inHistory || round.moves.length === 0)) store.writeText(this.prefix + round.id, null);
    }
  }

  save(round: R): void {
    const saved = { savedAt: Date.now(), inHistory: false, round };
    this.player.store.write(this.prefix + round.id, this.format, saved);
    void moveToHistory(this.player, this.prefix + round.id, this.format, saved);
  }

  playerName(): string | undefined {
    return this.player.name();
  }

  onScreen(): string | undefined {
    return this.player.tabStore.readText(ON_SCREEN_KEY) ?? undefined;
  }

  setOnScreen(id: string | undefined): void {
    this.player.tabStore.writeText(ON_SCREEN_KEY, id ?? null);
  }

  private read(key: string): Saved<R> | undefined {
    return this.player.store.read(key, this.format);
  }

  private saves(): Saved<R>[] {
    const saves = this.player.store.keys(this.prefix).flatMap((key) => this.read(key) ?? []);
    return saves.sort((a, b) => b.savedAt - a.savedAt || b.round.startedAt - a.round.startedAt);
  }
}

/** Finishes the saving of rounds whose page closed, or whose history failed, just as they ended. */
export async function rescueRounds(player: Player): Promise<void> {
  const format = anySavedFormat(player);
  for (const key of player.store.keys(ROUND_PREFIX)) {
    const saved = player.store.read(key, format);
    if (saved) await moveToHistory(player, key, format, saved);
  }
}

async function moveToHistory<R extends Round>(
  { history, store }: Player,
  key: string,
  format: Format<Saved<R>>,
  saved: Saved<R>,
): Promise<void> {
  if (saved.inHistory || !isFinished(saved.round)) return;
  if ((await history.keep(saved.round)).ok) store.write(key, format, { ...saved, inHistory: true });
}
