import { signal } from '@preact/signals-core';
import { isFinished, type Setup } from '../../../core/round.ts';
import { Table } from '../../../core/table.ts';
import { isEmoji } from '../../../people/bundled-sets.ts';
import type { Face } from '../../../people/faces.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { recallRules } from '../rules/index.ts';
import type { Puzzle, RecallRound } from '../rules/record.ts';
import type { Phase, Refusal, State } from '../rules/rules.ts';
import { drawSequence } from './draw.ts';
import { Palette } from './palette.ts';

type PlayOptions = {
  shelf: string;
  facesOf(puzzle: Puzzle): Face[];
  /** The player is done with the game. */
  leave(): void;
};

/** Keys that only move the focus or modify others, and so never dismiss Game over. */
const PASSIVE_KEY =
  /^(Tab|Arrow|Shift|Control|Alt|Meta|OS|Fn|\w+Lock|Page|Home|End|Dead|Process|Unidentified|F\d)/;
/** A second press of the key that submitted is not an answer to a screen that has not been read yet. */
const DISMISS_DELAY_MS = 600;
/** The pause in which the player is told how a round went, before the next. */
export const BEAT_MS = 900;

/** A game of Emoji Recall with no screen: the browser and the terminal both draw it and pass it their input. */
export class RecallPlay {
  readonly table: Table<RecallRound, State, Refusal>;
  readonly palette: Palette;
  /** Which face of the sequence is on show. */
  readonly showing = signal<number | undefined>(undefined);
  readonly refusal = signal<'full' | 'incomplete' | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private submittedAt = Number.NEGATIVE_INFINITY;

  constructor(
    player: Player,
    private readonly options: PlayOptions,
  ) {
    this.table = new Table(recallRules, new OpenRounds(player, recallRules, options.shelf), {
      opened: () => this.clearScreen(),
    });
    this.palette = new Palette(() => {
      const puzzle = this.table.current.value?.round.puzzle;
      return puzzle ? options.facesOf(puzzle) : [];
    });
  }

  get phase(): Phase | undefined {
    return this.table.current.value?.state.phase;
  }

  get hidesNames(): boolean {
    return this.table.current.value?.round.puzzle.people?.named === false;
  }

  /** The sequence as the player may see it: gone, on show or still to come. */
  slots(): ('*' | { face: string } | '·')[] {
    const { phase } = this;
    if (phase?.name !== 'showing' && phase?.name !== 'answering') return [];
    const showing = phase.name === 'showing' ? (this.showing.value ?? -1) : phase.sequence.length;
    return phase.sequence.map((face, index) => (index === showing ? { face } : index < showing ? '*' : '·'));
  }

  begin(setup: Setup<RecallRound>): void {
    this.table.begin(setup);
    this.showSequence();
  }

  open(round: RecallRound): void {
    this.table.open(round);
    this.showSequence();
  }

  /** A showing that the player could not watch to its end starts over, with fresh faces. */
  setWatched(watched: boolean): void {
    if (watched === this.table.isWatched) return;
    this.table.setWatched(watched);
    this.stopShowing();
    this.showSequence();
  }

  /** Call when the set may have changed. A round with a face that has left it starts over. */
  followSet(): void {
    if (this.hasLostFace()) this.showSequence();
  }

  skip(): void {
    if (this.showing.value !== undefined) this.showFace(this.showing.value + 1, performance.now());
    else if (this.phase?.name === 'waiting') this.showSequence();
  }

  pick(face: string | undefined): void {
    if (face !== undefined && this.answer({ type: 'pick', face })) this.palette.showAll(face);
  }

  remove(index: number): void {
    if (index >= 0) this.answer({ type: 'remove', index });
  }

  submit(): void {
    this.submittedAt = performance.now();
    if (!this.answer({ type: 'submit' })) return;
    this.palette.showAll(this.palette.selected?.id);
    if (this.phase?.name === 'waiting') this.timer = setTimeout(() => this.showSequence(), BEAT_MS);
  }

  playAgain(): void {
    const round = this.table.current.value?.round;
    if (!round || !isFinished(round) || round.daily) return;
    // A game that was resumed may have been played picture by picture, which no new one is.
    const people = isEmoji(round.puzzle.set) ? {} : { people: { named: true, faceOnly: false } };
    this.begin({ mode: round.mode, puzzle: { ...people, ...round.puzzle }, origin: round.origin });
  }

  quit(): void {
    this.end();
    this.options.leave();
  }

  /** The daily can be played only once, so it is put down rather than ended. */
  end(): void {
    this.stopShowing();
    if (!this.table.current.value?.round.daily) this.table.play({ type: 'quit' });
  }

  /** Elsewhere `?` is part of a name, or any other key. */
  asksForHelp(key: string): boolean {
    return key === '?' && this.phase?.name !== 'over' && this.palette.filter.value === '';
  }

  /** `columns` is the palette's width on screen. Returns whether the key meant anything. */
  press(key: string, columns: number): boolean {
    const { phase, palette } = this;
    if (!phase) return false;
    if (phase.name === 'over') return this.pressAtGameOver(key);
    const filter = palette.filter.value;
    if (key === 'Escape' && filter) palette.showAll(palette.selected?.id);
    else if (key === 'Escape') this.quit();
    else if (phase.name !== 'answering') return this.pressWhileShowing(key);
    else if (key === 'Enter' && !filter) this.submit();
    else if (key === (filter ? 'Enter' : ' ')) this.pick(palette.selected?.id);
    else if (key === 'Backspace' && filter) palette.setFilter([...filter].slice(0, -1).join(''));
    else if (key === 'Backspace') this.remove(phase.answer.length - 1);
    else if ([...key].length === 1 && !this.hidesNames) palette.setFilter(filter + key);
    else return palette.move(key, columns);
    return true;
  }

  private pressWhileShowing(key: string): boolean {
    if (key === 'ArrowRight') this.skip();
    return key === 'ArrowRight';
  }

  private pressAtGameOver(key: string): boolean {
    if (PASSIVE_KEY.test(key)) return false;
    // A terminal cannot tell a held key from a new press, except by how soon it comes.
    if (key === 'Enter' && performance.now() - this.submittedAt < DISMISS_DELAY_MS)
      this.submittedAt = performance.now();
    else if (key.toLowerCase() === 'r') this.playAgain();
    else this.options.leave();
    return true;
  }

  private answer(move: Parameters<typeof this.table.play>[0]): boolean {
    const played = this.table.play(move);
    const reason = played.ok ? undefined : played.reason;
    this.refusal.value = reason === 'full' || reason === 'incomplete' ? reason : undefined;
    return played.ok;
  }

  private hasLostFace(): boolean {
    const { round, state } = this.table.current.peek() ?? {};
    if (!round || !state || !('sequence' in state.phase)) return false;
    const faces = this.options.facesOf(round.puzzle);
    return state.phase.sequence.some((face) => !faces.some(({ id }) => id === face));
  }

  private showSequence(): void {
    const playing = this.table.current.value;
    const due = playing?.state.phase.name === 'waiting' || playing?.state.phase.name === 'showing';
    if (!playing || !(due || this.hasLostFace()) || !this.table.isWatched) return;
    const { round, state } = playing;
    const all = this.options.facesOf(round.puzzle).map(({ id }) => id);
    if (all.length === 0) return;
    const faces = drawSequence(all, state, round.daily);
    this.refusal.value = undefined;
    if (this.table.play({ type: 'sequence', faces }).ok) this.showFace(0, performance.now());
  }

  /** Each face is due one interval after the last was due, not after it came, so lateness never adds up. */
  private showFace(index: number, dueAt: number): void {
    const playing = this.table.current.value;
    this.stopShowing();
    if (!playing) return;
    if (index >= playing.state.length) {
      this.table.play({ type: 'shown' });
      return;
    }
    const { intervalMs } = playing.round.puzzle;
    // After a stall, catching up would flash faces by unseen.
    const nextAt = Math.max(dueAt, performance.now() - intervalMs / 4) + intervalMs;
    this.showing.value = index;
    this.timer = setTimeout(() => this.showFace(index + 1, nextAt), nextAt - performance.now());
  }

  private stopShowing(): void {
    clearTimeout(this.timer);
    this.showing.value = undefined;
  }

  private clearScreen(): void {
    this.stopShowing();
    this.refusal.value = undefined;
    this.palette.showAll(undefined);
    // Another tab may be showing this round. If it falls silent for longer than that takes, show it here.
    const { round, state } = this.table.current.peek() ?? {};
    if (!state || !round || !this.table.isWatched) return;
    const showingMs = (state.length + 1) * round.puzzle.intervalMs;
    this.timer = setTimeout(
      () => this.showSequence(),
      showingMs + (state.phase.name === 'waiting' ? BEAT_MS : 0),
    );
  }
}
