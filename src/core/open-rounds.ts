import * as v from 'valibot';
import type { Host } from './host.ts';
import { FORMAT_VERSION, type Game, isFinished, type Round, replay } from './round.ts';

const ROUND_PREFIX = 'zihin:round:';
const PLACE_PREFIX = 'zihin:place:';
const ROUNDS_PER_PLACE = 10;
const TIDY_EVERY = 5;

const pointerSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  current: v.string(),
  previous: v.optional(v.string()),
});
type Pointer = v.InferOutput<typeof pointerSchema>;

/** `inHistory` is set once a finished round is safe in the history; until then this copy is the only one. */
type Saved<R> = { version: typeof FORMAT_VERSION; savedAt: number; inHistory: boolean; round: R };

/**
 * The recent rounds of one place of play, such as the plain game or the daily.
 * Each has a key of its own, so that two tabs never write over each other.
 */
export class OpenRounds<R extends Round> {
  private readonly schema: v.GenericSchema<Saved<R>>;
  private readonly prefix: string;
  private readonly pointerKey: string;

  constructor(
    private readonly host: Host,
    game: Game<R, unknown, unknown>,
    place: string,
  ) {
    this.prefix = `${ROUND_PREFIX}${game.id}:${place}:`;
    this.pointerKey = `${PLACE_PREFIX}${game.id}:${place}`;
    const playable = (round: R): boolean => {
      const state = replay(game, round);
      return state.ok && isFinished(round) === (game.outcome(state.value) !== undefined);
    };
    this.schema = savedSchema(v.custom<R>((round) => v.is(game.schema, round) && playable(round)));
  }

  get(id: string | undefined): R | undefined {
    return id === undefined ? undefined : this.read(this.prefix + id)?.round;
  }

  /** Latest first. */
  all(): R[] {
    return this.saves().map((saved) => saved.round);
  }

  /** This tab's round if it has one, else the round last opened in any tab. */
  pointer(): Pointer | undefined {
    const { ownStore, openStore } = this.host;
    return ownStore.read(this.pointerKey, pointerSchema) ?? openStore.read(this.pointerKey, pointerSchema);
  }

  pointTo(current: string, previous: string | undefined): void {
    for (const store of [this.host.ownStore, this.host.openStore]) {
      store.read(this.pointerKey, pointerSchema); // Guards a value that this release cannot read.
      store.write(this.pointerKey, { version: FORMAT_VERSION, current, previous });
    }
    // Tidying reads every save, so it waits until there is a fair amount to throw out.
    if (this.host.openStore.keys(this.prefix).length < ROUNDS_PER_PLACE + TIDY_EVERY) return;
    for (const { round, inHistory } of this.saves().slice(ROUNDS_PER_PLACE)) {
      const needed = round.id === current || round.id === previous || (isFinished(round) && !inHistory);
      if (!needed) this.host.openStore.writeText(this.prefix + round.id, null);
    }
  }

  save(round: R): void {
    const saved: Saved<R> = { version: FORMAT_VERSION, savedAt: Date.now(), inHistory: false, round };
    this.host.openStore.write(this.prefix + round.id, saved);
    void moveToHistory(this.host, this.prefix + round.id, saved);
  }

  private read(key: string): Saved<R> | undefined {
    return this.host.openStore.read(key, this.schema);
  }

  private saves(): Saved<R>[] {
    const saves = this.host.openStore.keys(this.prefix).flatMap((key) => this.read(key) ?? []);
    return saves.sort((a, b) => b.savedAt - a.savedAt);
  }
}

/** Finishes the saving of rounds whose page closed, or whose history failed, just as they ended. */
export async function rescueRounds(host: Host, roundSchema: v.GenericSchema<Round>): Promise<void> {
  const schema = savedSchema(roundSchema);
  for (const key of host.openStore.keys(ROUND_PREFIX)) {
    const saved = host.openStore.read(key, schema);
    if (saved) await moveToHistory(host, key, saved);
  }
}

async function moveToHistory(host: Host, key: string, saved: Saved<Round>): Promise<void> {
  if (saved.inHistory || !isFinished(saved.round)) return;
  if (await host.keep(saved.round)) host.openStore.write(key, { ...saved, inHistory: true });
}

function savedSchema<R>(round: v.GenericSchema<R>): v.GenericSchema<Saved<R>> {
  return v.object({ version: v.literal(FORMAT_VERSION), savedAt: v.number(), inHistory: v.boolean(), round });
}
