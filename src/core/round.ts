import * as v from 'valibot';
import { type Day, isDay, localDay } from './calendar.ts';
import { ok, type Result } from './result.ts';

export const ORIGINS = ['dealt', 'link', 'daily', 'practice', 'repeat', 'retry', 'solver'] as const;
/** `repeat` is a missed puzzle that Practice brought back; `solver` is one whose answer was looked up; `retry` is any other deal met before. */
type Origin = (typeof ORIGINS)[number];

export type DailyTag = { date: Day; part: number };

/** A puzzle and the moves made on it. Everything else is derived by replaying them. */
export type Round<Mode = string, Puzzle = unknown, Move = { type: string }, Outcome = unknown> = {
  /** Of its game's format. */
  version: number;
  id: string;
  game: string;
  mode: Mode;
  origin: Origin;
  daily?: DailyTag;
  startedAt: number;
  date: Day;
  elapsedMs: number;
  puzzle: Puzzle;
  /** `at` is the round's elapsed time, in milliseconds. */
  moves: (Move & { at: number })[];
  finishedAt?: number;
  /** The player's name when it ended, if they had one. */
  playerName?: string;
  /** The result as it was given, whatever a later release would award. */
  result?: Outcome;
};

export type Finished<R extends Round> = R & { finishedAt: number; result: NonNullable<R['result']> };
/** All that lists and statistics need of a round, and a fraction of its size. */
export type Summary<R extends Round = Round> = Omit<Finished<R>, 'moves'>;
export type Setup<R extends Round> = Pick<R, 'mode' | 'puzzle' | 'origin' | 'daily'>;

/** A game's rules: pure functions over immutable state. */
export interface Rules<R extends Round, State, Refusal> {
  format: { game: string; version: number };
  start(round: Pick<R, 'mode' | 'puzzle'>): State;
  apply(state: State, move: R['moves'][number]): Result<State, Refusal>;
  /** Undefined until the round is over. */
  outcome(state: State): R['result'];
}

/** One check rather than a pipe of several, since a long history has millions of numbers. */
export function whole(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
  );
}

export const count = whole(0);
export const timestamp = whole(0, Date.UTC(9999, 0));
export const day = v.pipe(v.string(), v.check(isDay));

export function newRound<R extends Round>(
  { format }: Pick<Rules<R, unknown, unknown>, 'format'>,
  setup: Setup<R>,
  now: number,
): R {
  const round: Round = {
    version: format.version,
    id: newId(now),
    game: format.game,
    startedAt: now,
    date: localDay(now),
    elapsedMs: 0,
    moves: [],
    ...setup,
  };
  return round as R;
}

export function isFinished<R extends Round>(round: R): round is Finished<R> {
  return round.result !== undefined && round.finishedAt !== undefined;
}

/** Unfinished, with a move in it: the player has something to lose. */
export function isBegun(round: Round): boolean {
  return !isFinished(round) && round.moves.length > 0;
}

export function summaryOf({ moves: _, ...summary }: Finished<Round>): Summary {
  return summary;
}

/** Oldest first, in the same order on every device. */
export function byFinish(a: Summary, b: Summary): number {
  return a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : Number(a.id > b.id));
}

export function replay<R extends Round, State, Refusal>(
  rules: Rules<R, State, Refusal>,
  round: R,
): Result<State, Refusal> {
  let state = rules.start(round);
  for (const move of round.moves) {
    const next = rules.apply(state, move);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok(state);
}

/** The round as it stands. One whose moves were damaged is as it began. */
export function stateOf<R extends Round, State>(rules: Rules<R, State, unknown>, round: R): State {
  const state = replay(rules, round);
  return state.ok ? state.value : rules.start(round);
}

/** Time, then 64 random bits. `randomUUID` is missing on the plain http of a classroom network. */
export function newId(now: number): string {
  const words = [now, ...crypto.getRandomValues(new Uint32Array(2))];
  return words.map((word) => word.toString(36)).join('-');
}
