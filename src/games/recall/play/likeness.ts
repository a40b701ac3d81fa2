import { signal } from '@preact/signals-core';
import { freshSeed, seededRandom } from '../../../core/random.ts';
import { isFinished } from '../../../core/round.ts';
import { Table } from '../../../core/table.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { drawLineup } from '../rules/likeness/lineup.ts';
import type { LikenessRound } from '../rules/likeness/record.ts';
import { likenessRules, type Phase, type Refusal, type State } from '../rules/likeness/rules.ts';
import { nextLevel } from '../rules/likeness/staircase.ts';
import { BEAT_MS } from './play.ts';

/** A game of Likeness with no screen. */
export class LikenessPlay {
  readonly table: Table<LikenessRound, State, Refusal>;
  /** Only the tab that drew a lineup shows its person, and only once. */
  readonly isShowing = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    player: Player,
    private readonly leave: () => void,
  ) {
    this.table = new Table(likenessRules, new OpenRounds(player, likenessRules, 'main'), {
      // Another tab may be showing this trial. If it falls silent for longer than that takes, show it here.
      opened: () => this.after(2 * (this.intervalMs + BEAT_MS), () => this.show()),
    });
  }

  get phase(): Phase | undefined {
    return this.table.current.value?.state.phase;
  }

  private get intervalMs(): number {
    return this.table.current.peek()?.round.puzzle.intervalMs ?? 0;
  }

  begin(intervalMs: number): void {
    this.table.begin({ mode: 'likeness', puzzle: { intervalMs }, origin: 'dealt' });
    this.show();
  }

  open(round: LikenessRound): void {
    this.table.open(round);
    this.show();
  }

  /** A showing that the player could not watch to its end starts over, with other people. */
  setWatched(watched: boolean): void {
    if (watched === this.table.isWatched) return;
    this.table.setWatched(watched);
    this.show();
  }

  skip(): void {
    if (this.isShowing.value) this.hide();
    else if (this.phase?.name === 'waiting') this.show();
  }

  pick(place: number): void {
    if (this.table.play({ type: 'pick', place }).ok) this.after(BEAT_MS, () => this.show());
  }

  next(): void {
    if (this.table.play({ type: 'next' }).ok) this.show();
  }

  playAgain(): void {
    const round = this.table.current.value?.round;
    if (round && isFinished(round)) this.begin(this.intervalMs);
  }

  quit(): void {
    this.stop();
    // The twentieth answer has earned a result, though its miss is still on the screen.
    if (this.phase?.name === 'missed' && this.table.play({ type: 'next' }).ok && this.isOver) return;
    this.table.play({ type: 'quit' });
    this.leave();
  }

  private get isOver(): boolean {
    return this.phase?.name === 'over';
  }

  private show(): void {
    this.stop();
    const state = this.table.current.value?.state;
    if (!state || !this.table.isWatched) return;
    const lineup = drawLineup(seededRandom(freshSeed()), nextLevel(state.trials));
    if (!this.table.play({ type: 'lineup', lineup }).ok) return;
    this.after(this.intervalMs, () => this.hide());
    this.isShowing.value = true;
  }

  private hide(): void {
    this.stop();
    this.table.play({ type: 'shown' });
  }

  private after(delayMs: number, action: () => void): void {
    this.stop();
    this.timer = setTimeout(action, delayMs);
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.isShowing.value = false;
  }
}
