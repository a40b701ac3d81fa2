import { signal } from '@preact/signals-core';
import type { Table } from '../../../core/table.ts';
import type { NumbersRound } from '../rules/record.ts';
import { deadlineMs, isAfterBell, type Refusal, type State } from '../rules/rules.ts';

export type NumbersTable = Table<NumbersRound, State, Refusal>;

/** What the clock does to a round: it may wait for a newcomer, it rings the bell, and it ends the round. */
export class Timekeeper {
  /** In a newcomer's first round the clock waits for them to begin, and the board leads through a step. */
  readonly guide = signal<'waiting' | 'leading' | undefined>(undefined);
  /** The bell has rung, and the tiles are still until a number is declared. */
  readonly awaitsDeclaration = signal(false);

  constructor(
    private readonly table: NumbersTable,
    private readonly onBell: () => void,
  ) {}

  /** For a round that has just been opened or has ended. */
  reset(round: NumbersRound, isGuided: boolean): void {
    const isUntouched = round.elapsedMs === 0 && round.moves.length === 0;
    this.guide.value = isGuided ? (isUntouched ? 'waiting' : 'leading') : undefined;
    this.awaitsDeclaration.value = false;
  }

  /** Starts the time for making a number that has just been declared. */
  declared(): void {
    this.awaitsDeclaration.value = false;
    this.table.resetClock();
  }

  /** The state, if the round still takes moves. All input asks here, and a late timer must not let a late move in. */
  live(): State | undefined {
    if (this.guide.peek() === 'waiting') {
      this.guide.value = 'leading';
      this.table.resetClock();
    }
    this.check();
    return this.playing();
  }

  /** The same, if its tiles can be moved too. */
  movable(): State | undefined {
    const state = this.live();
    return this.awaitsDeclaration.peek() ? undefined : state;
  }

  check(): void {
    const state = this.playing();
    const { elapsedMs } = this.table;
    if (!state) return;
    if (elapsedMs >= deadlineMs(state)) this.table.play({ type: 'timeUp' }, deadlineMs(state));
    else if (isAfterBell(state, elapsedMs) && !this.awaitsDeclaration.peek()) {
      this.awaitsDeclaration.value = true;
      this.onBell();
    }
  }

  private playing(): State | undefined {
    const state = this.table.current.peek()?.state;
    return state?.phase.name === 'playing' ? state : undefined;
  }
}
