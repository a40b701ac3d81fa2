import { signal } from '@preact/signals-core';
import { debugLog } from './debug.ts';
import type { Host } from './host.ts';
import { OpenRounds } from './open-rounds.ts';
import { ok, type Result, refuse } from './result.ts';
import { type Finished, type Game, isFinished, newRound, type Round, replay, type Setup } from './round.ts';
import { Stopwatch } from './stopwatch.ts';

export type Playing<R, State> = { round: R; state: State };
type Untimed<Move> = Move extends unknown ? Omit<Move, 'at'> : never;

export interface TableEvents<R extends Round> {
  /** Another round is on the table, or another tab has moved this one on. */
  opened(): void;
  /** A second of play has passed, or the clock has started or stopped. */
  ticked?(): void;
  finished?(round: Finished<R>): void;
}

/** A round left sooner than this, with no move, was passed over rather than played. */
const GLANCE_MS = 5000;

/** Holds the round in play: applies its moves, runs its clock, and saves it at every change. */
export class Table<R extends Round, State, Refusal> {
  readonly current = signal<Playing<R, State> | undefined>(undefined);
  /** The elapsed time as last shown. */
  readonly shownMs = signal(0);
  /** The unfinished round that the player last walked away from. */
  readonly previous = signal<R | undefined>(undefined);
  readonly saved: OpenRounds<R>;
  private readonly stopwatch = new Stopwatch();
  private watched = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: Host,
    private readonly game: Game<R, State, Refusal>,
    place: string,
    private readonly events: TableEvents<R>,
  ) {
    this.saved = new OpenRounds(host, game, place);
  }

  get elapsedMs(): number {
    return this.stopwatch.elapsedMs;
  }

  get isWatched(): boolean {
    return this.watched;
  }

  /** The round that was on the table last, perhaps before a reload. */
  last(): R | undefined {
    return this.current.peek()?.round ?? this.saved.get(this.saved.pointer()?.current);
  }

  begin(setup: Setup<R>, moves: R['moves'] = []): void {
    this.open({ ...newRound(this.game.id, setup, Date.now()), moves });
    this.save();
  }

  open(round: R): void {
    this.save();
    const previous = this.leftBehind(round);
    this.previous.value = previous;
    this.saved.pointTo(round.id, previous?.id);
    this.show(this.saved.get(round.id) ?? round);
  }

  /** The clock runs only while the player can see the round. */
  setWatched(watched: boolean): void {
    if (watched === this.watched) return;
    this.save();
    this.watched = watched;
    this.runClock(this.elapsedMs);
  }

  play(move: Untimed<R['moves'][number]>, at = this.elapsedMs): Result<State, Refusal | 'stale'> {
    const playing = this.catchUp() ? undefined : this.current.peek();
    if (!playing) return refuse('stale');
    const timed = { ...move, at } as unknown as R['moves'][number];
    const next = this.game.apply(playing.state, timed);
    const result = next.ok ? this.game.outcome(next.value) : undefined;
    debugLog(`${this.game.id} move`, { ...timed, outcome: next.ok ? (result ?? 'ok') : next.reason });
    if (!next.ok) return next;

    const ending = result === undefined ? {} : { result, finishedAt: Date.now() };
    const round: R = { ...playing.round, elapsedMs: at, moves: [...playing.round.moves, timed], ...ending };
    this.current.value = { round, state: next.value };
    this.saved.save(round);
    if (isFinished(round)) {
      this.runClock(at);
      this.events.finished?.(round);
    }
    return ok(next.value);
  }

  /** Takes over the moves that another tab has made in this round. Returns whether there were any. */
  catchUp(): boolean {
    const round = this.current.peek()?.round;
    if (!round || isFinished(round)) return false;
    const saved = this.saved.get(round.id);
    if (
      saved &&
      (isFinished(saved) || saved.moves.length > round.moves.length || saved.origin !== round.origin)
    ) {
      this.show(saved);
      return true;
    }
    if (saved && saved.elapsedMs > this.elapsedMs)
      this.stopwatch.set(saved.elapsedMs, this.stopwatch.running);
    return false;
  }

  private leftBehind(next: R): R | undefined {
    const open = (round: R | undefined): R | undefined =>
      round && round.id !== next.id && !isFinished(round) ? round : undefined;
    const leaving = open(this.saved.get(this.last()?.id));
    const earlier = open(this.saved.get(this.saved.pointer()?.previous));
    // A double press of New game must not push out the round that was being played.
    const played = (round: R | undefined): boolean =>
      !!round && (round.moves.length > 0 || round.elapsedMs >= GLANCE_MS);
    return played(earlier) && !played(leaving) ? earlier : (leaving ?? earlier);
  }

  private show(round: R): void {
    const state = replay(this.game, round);
    if (!state.ok) throw new Error(`Round ${round.id} cannot be replayed.`);
    this.current.value = { round, state: state.value };
    this.events.opened();
    this.runClock(round.elapsedMs);
  }

  private save(): void {
    this.catchUp();
    const round = this.current.peek()?.round;
    if (round && !isFinished(round)) this.saved.save({ ...round, elapsedMs: this.elapsedMs });
  }

  private runClock(elapsedMs: number): void {
    const round = this.current.peek()?.round;
    this.stopwatch.set(elapsedMs, this.watched && round !== undefined && !isFinished(round));
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    const elapsedMs = this.elapsedMs;
    this.shownMs.value = elapsedMs;
    if (this.stopwatch.running) {
      this.timer = setTimeout(
        () => {
          this.save();
          this.tick();
        },
        1000 - (elapsedMs % 1000),
      );
    }
    this.events.ticked?.();
  }
}
