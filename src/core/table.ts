import { signal } from '@preact/signals-core';
import { today } from './calendar.ts';
import { debugLog } from './debug.ts';
import { ok, type Result, refuse } from './result.ts';
import {
  type DailyTag,
  type Finished,
  isBegun,
  isFinished,
  newRound,
  type Round,
  type Rules,
  replay,
  type Setup,
} from './round.ts';
import { Stopwatch } from './stopwatch.ts';

export type Playing<R, State> = { round: R; state: State };
type Untimed<Move> = Move extends unknown ? Omit<Move, 'at'> : never;

export interface TableEvents<R extends Round, State> {
  /** Another round is on the table, or another tab has moved this one on. */
  opened(): void;
  /** A second of play has passed, or the clock has started or stopped. */
  ticked?(): void;
  /** Whether the clock is to stand still, though the round can be seen. */
  waits?(): boolean;
  /** The elapsed time from which the seconds on show are counted, if not from the start. */
  countsFrom?(state: State): number | undefined;
  /** Gives an unfinished round with whatever must be noted in it. Asked as it opens and as it ends. */
  revise?(round: R): R;
  finished?(round: Finished<R>): void;
}

/** Which round of a shelf is being played, and which was left for it. */
export type Pointer = { current: string; previous?: string };

/** A shelf: the recent rounds of one way to play, such as the plain game or the daily. */
export interface SavedRounds<R extends Round> {
  get(id: string | undefined): R | undefined;
  /** Latest first. */
  all(): R[];
  /** A finished round also goes to the history. */
  save(round: R): void;
  pointer(): Pointer | undefined;
  pointTo(pointer: Pointer): void;
  playerName(): string | undefined;
  /** The round that this tab has on screen, which a reload does not clear. */
  onScreen(): string | undefined;
  setOnScreen(id: string | undefined): void;
}

/** Holds the round in play: applies its moves, runs its clock, and saves it at every change. */
export class Table<R extends Round, State, Refusal> {
  readonly current = signal<Playing<R, State> | undefined>(undefined);
  /** The elapsed time as last shown. */
  readonly shownMs = signal(0);
  /** The round that the player last walked away from after making a move. */
  readonly previous = signal<R | undefined>(undefined);
  private readonly stopwatch = new Stopwatch();
  private watched = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly rules: Rules<R, State, Refusal>,
    readonly saved: SavedRounds<R>,
    private readonly events: TableEvents<R, State>,
  ) {}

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

  /** The last round, if there is reason to go back to it: it is unfinished, or the page was only reloaded. */
  resumable(): R | undefined {
    const last = this.last();
    return last && (!isFinished(last) || this.saved.onScreen() === last.id) ? last : undefined;
  }

  /** The player has gone to another screen. */
  leave(): void {
    this.saved.setOnScreen(undefined);
  }

  /** Clears the table, so that its round is not come back to. */
  putAway(): void {
    this.current.value = undefined;
    this.saved.pointTo({ current: '' });
    this.runClock(0);
  }

  /** The unfinished round of a part of the daily. An import may bring a second, and one with a move goes first. */
  underWay({ date, part }: DailyTag): R | undefined {
    const rounds = this.saved
      .all()
      .filter((round) => !isFinished(round) && round.daily?.date === date && round.daily.part === part);
    return rounds.find(isBegun) ?? rounds[0];
  }

  begin(setup: Setup<R>, moves: R['moves'] = []): void {
    this.open({ ...newRound(this.rules, setup, Date.now()), moves });
    this.save();
  }

  open(round: R): void {
    this.save();
    const previous = this.leftBehind(round);
    this.previous.value = previous;
    this.saved.pointTo({ current: round.id, previous: previous?.id });
    this.saved.setOnScreen(round.id);
    this.show(isFinished(round) ? round : (this.saved.get(round.id) ?? round));
  }

  /** The clock runs only while the player can see the round. */
  setWatched(watched: boolean): void {
    if (watched === this.watched) return;
    this.save();
    this.watched = watched;
    this.resetClock();
  }

  /** For when what `waits` or `countsFrom` would say has changed. */
  resetClock(): void {
    this.runClock(this.elapsedMs);
  }

  play(move: Untimed<R['moves'][number]>, at = this.elapsedMs): Result<State, Refusal | 'stale'> {
    const playing = this.catchUp() ? undefined : this.current.peek();
    if (!playing) return refuse('stale');
    const timed = { ...move, at } as unknown as R['moves'][number];
    const next = this.rules.apply(playing.state, timed);
    const result = next.ok ? this.rules.outcome(next.value) : undefined;
    debugLog(`${this.rules.format.game} move`, {
      ...timed,
      outcome: next.ok ? (result ?? 'ok') : next.reason,
    });
    if (!next.ok) return next;

    const ending = result === undefined ? {} : this.ending(result);
    const before = result === undefined ? playing.round : this.revised(playing.round);
    // A deal may wait overnight untouched. A daily stays with the day on which it was opened, for the streak.
    const date = before.moves.length === 0 && !before.daily ? today() : before.date;
    const round: R = { ...before, date, elapsedMs: at, moves: [...before.moves, timed], ...ending };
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
    if (saved && (isFinished(saved) || saved.moves.length > round.moves.length)) {
      this.show(saved);
      return true;
    }
    if (saved && saved.elapsedMs > this.elapsedMs)
      this.stopwatch.set(saved.elapsedMs, this.stopwatch.running);
    return false;
  }

  /** For when something outside the round may have changed what must be noted in it. */
  reconsider(): void {
    const playing = this.current.peek();
    const round = playing && this.revised(playing.round);
    if (round && round !== playing.round) this.current.value = { ...playing, round };
  }

  private revised(round: R): R {
    return isFinished(round) ? round : (this.events.revise?.(round) ?? round);
  }

  private ending(result: R['result']): Pick<Round, 'result' | 'finishedAt' | 'playerName'> {
    const playerName = this.saved.playerName();
    return { result, finishedAt: Date.now(), ...(playerName && { playerName }) };
  }

  private leftBehind(next: R): R | undefined {
    return [this.last()?.id, this.saved.pointer()?.previous]
      .map((id) => this.saved.get(id))
      .find((round) => round && round.id !== next.id && isBegun(round));
  }

  private show(round: R): void {
    const state = replay(this.rules, round);
    if (!state.ok) throw new Error(`Round ${round.id} cannot be replayed.`);
    this.current.value = { round: this.revised(round), state: state.value };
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
    const runs = this.watched && round !== undefined && !isFinished(round) && !this.events.waits?.();
    this.stopwatch.set(elapsedMs, runs);
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    const elapsedMs = this.elapsedMs;
    this.shownMs.value = elapsedMs;
    const playing = this.current.peek();
    if (playing && this.stopwatch.running) {
      const counted = elapsedMs - (this.events.countsFrom?.(playing.state) ?? 0);
      this.timer = setTimeout(
        () => {
          this.save();
          this.tick();
        },
        1000 - (counted % 1000),
      );
    }
    this.events.ticked?.();
  }
}
