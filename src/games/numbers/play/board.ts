import { signal } from '@preact/signals-core';
import type { Operator, Step, StepRefusal } from '../../../solver/arithmetic.ts';
import type { Hint } from '../coach/hint.ts';
import type { Pool } from '../rules/rules.ts';
import { isComplete, type Selection, slotFor } from './selection.ts';

/** What the board has to tell the player. Front ends word it with `describeNotice`. */
export type Notice =
  | { kind: 'step' | 'undone'; step: Step }
  | { kind: 'hint'; hint: Hint }
  | { kind: 'refused'; reason: StepRefusal; values: [number, number] }
  | { kind: 'noSuchTile'; digits: string }
  | { kind: 'restarted' | 'pickFirst' | 'nothingToUndo' | 'noHints' | 'useAll' };

export function isRefusal({ kind }: Notice): boolean {
  return !['step', 'undone', 'restarted', 'hint'].includes(kind);
}

interface BoardRules {
  /** Undefined while no round takes moves. */
  pool(): Pool | undefined;
  /** Returns whether the step was made. */
  step(first: number, op: Operator, second: number): boolean;
}

const DIGIT_WAIT_MS = 400;
/** An Enter this soon after the digits timed out was meant for them, not for Accept. */
const LATE_ENTER_MS = 400;
const MAX_DIGITS = 16;

/** Turns taps and typed digits into steps. */
export class Board {
  readonly selection = signal<Selection>({});
  readonly digits = signal('');
  readonly notice = signal<Notice | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private timedOutAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly rules: BoardRules) {}

  /** Whether digits are waiting, or only just timed out. */
  get isTyping(): boolean {
    return this.digits.value !== '' || performance.now() - this.timedOutAt < LATE_ENTER_MS;
  }

  pickTile(slot: number): void {
    this.dropRefusal();
    this.setDigits('');
    this.pick(slot);
  }

  pickOperator(op: Operator): void {
    this.dropRefusal();
    this.commitDigits();
    if (this.selection.value.slot !== undefined) this.selection.value = { ...this.selection.value, op };
    else if (this.rules.pool() && this.notice.value?.kind !== 'noSuchTile')
      this.notice.value = { kind: 'pickFirst' };
  }

  typeDigit(digit: string): void {
    const pool = this.rules.pool();
    if (!pool) return;
    this.dropRefusal();
    this.setDigits((this.digits.value + digit).slice(0, MAX_DIGITS));
    if (isComplete(this.digits.value, pool, this.selection.value)) this.commitDigits();
  }

  /** Returns whether there was a digit to erase. */
  eraseDigit(): boolean {
    const digits = this.digits.value;
    this.setDigits(digits.slice(0, -1));
    return digits !== '';
  }

  /** Returns whether Enter belonged to the digits. */
  enterDigits(): boolean {
    const mine = this.isTyping;
    this.commitDigits();
    return mine;
  }

  /** Picks the tile that was typed, if any. */
  commitDigits(): void {
    const digits = this.digits.value;
    const pool = this.rules.pool();
    this.setDigits('');
    if (digits === '' || !pool) return;
    const slot = slotFor(Number(digits), pool, this.selection.value);
    if (slot === undefined) this.notice.value = { kind: 'noSuchTile', digits };
    else this.pick(slot);
  }

  reset(notice?: Notice): void {
    this.setDigits('');
    this.selection.value = {};
    this.notice.value = notice;
  }

  private pick(slot: number): void {
    if (!this.rules.pool()?.[slot]) return;
    const { slot: first, op } = this.selection.value;
    if (first !== undefined && first !== slot && op && !this.rules.step(first, op, slot)) return;
    this.selection.value = this.rules.pool() ? { slot } : {};
  }

  /** A refusal has been read once the player goes on; a hint stays while it is followed. */
  private dropRefusal(): void {
    if (this.notice.value && isRefusal(this.notice.value)) this.notice.value = undefined;
  }

  private setDigits(digits: string): void {
    clearTimeout(this.timer);
    this.digits.value = digits;
    this.timedOutAt = Number.NEGATIVE_INFINITY;
    if (digits === '') return;
    this.timer = setTimeout(() => {
      this.commitDigits();
      this.timedOutAt = performance.now();
    }, DIGIT_WAIT_MS);
  }
}
