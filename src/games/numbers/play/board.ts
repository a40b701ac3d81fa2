import { signal } from '@preact/signals-core';
import { type Result, refuse } from '../../../core/result.ts';
import { combine, type Operator, type Step, type StepRefusal } from '../../../solver/arithmetic.ts';
import { readExpression } from '../../../solver/expression/read.ts';
import { t as solverWords } from '../../../solver/messages/index.ts';
import { modeOf } from '../rules/modes.ts';
import { type State, tilesOf } from '../rules/rules.ts';
import type { Hint } from '../search/hint.ts';
import { actionFor, type Control } from './keys.ts';
import { isComplete, type Selection, slotFor, slotsFor } from './selection.ts';

/** What the board has to tell the player. Front ends word it with `describeNotice`. */
export type Notice =
  | { kind: 'step' | 'undone'; step: Step }
  | { kind: 'hint'; hint: Hint; rung: number }
  | { kind: 'declared'; value: number }
  | { kind: 'position'; state: State }
  | { kind: 'refused'; reason: StepRefusal; values: [number, number] }
  | { kind: 'notAllowed'; op: Operator }
  | { kind: 'noSuchTile'; digits: string }
  | {
      kind:
        | 'resumed'
        | 'restarted'
        | 'enterAgain'
        | 'bell'
        | 'pickFirst'
        | 'nothingToUndo'
        | 'noHints'
        | 'useAll';
    };

export function isRefusal({ kind }: Notice): boolean {
  return ['refused', 'notAllowed', 'noSuchTile', 'pickFirst', 'nothingToUndo', 'noHints', 'useAll'].includes(
    kind,
  );
}

interface BoardRules {
  /** Undefined while no round takes moves. */
  live(): State | undefined;
  /** Returns whether the move was made. */
  play(move: { type: 'step'; first: number; op: Operator; second: number } | { type: 'undo' }): boolean;
}

const DIGIT_WAIT_MS = 400;
const MAX_DIGITS = 16;

/** Turns taps and typed digits into steps. */
export class Board {
  readonly selection = signal<Selection>({});
  readonly digits = signal('');
  readonly notice = signal<Notice | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the last input was a digit, however long ago, and whether or not it has picked its tile. */
  private afterDigit = false;

  constructor(private readonly rules: BoardRules) {}

  pickTile(slot: number): void {
    this.dropRefusal();
    this.afterDigit = false;
    this.setDigits('');
    this.pick(slot);
  }

  pickOperator(op: Operator): void {
    this.endNumber();
    const { slot } = this.selection.value;
    const state = this.rules.live();
    if (state && !modeOf(state).recipe.ops.includes(op)) this.reset({ kind: 'notAllowed', op });
    else if (slot !== undefined) {
      this.dropRefusal();
      this.selection.value = { slot, op };
    } else if (state && !this.showsRefusal()) this.notice.value = { kind: 'pickFirst' };
  }

  undo(): void {
    const step = this.rules.live()?.steps.at(-1);
    this.rules.play({ type: 'undo' });
    this.reset(step ? { kind: 'undone', step } : { kind: 'nothingToUndo' });
  }

  /** Takes a key that is the board's own. For any other, gives the control that it stands for, if any. */
  press(key: string): Control | undefined {
    const action = actionFor(key);
    if (action?.type === 'control') return action.control;
    if (action?.type === 'enter') return this.enterNumber() ? undefined : 'accept';
    if (action?.type === 'backspace') return this.eraseDigit() ? undefined : 'undo';
    if (action?.type === 'digit') this.typeDigit(action.digit);
    if (action?.type === 'operator') this.pickOperator(action.op);
    if (action?.type === 'space') this.endNumber();
    if (action?.type === 'escape') this.reset();
    return undefined;
  }

  /** A whole expression on the tiles that are left, or what is wrong with it, in words. */
  read(text: string): Result<{ value: number; steps: Step[] }, string> {
    const state = this.rules.live();
    const expression = readExpression(tilesOf(state?.pool ?? []), text, {
      ops: state && modeOf(state).recipe.ops,
    });
    return expression.ok ? expression : refuse(expression.reason.describe(solverWords()));
  }

  playSteps(steps: readonly Step[]): void {
    for (const step of steps) {
      const state = this.rules.live();
      const slots = state && slotsFor(step, state);
      if (!slots) return;
      this.selection.value = { slot: slots[0], op: step.op };
      this.pickTile(slots[1]);
    }
  }

  private typeDigit(digit: string): void {
    const state = this.rules.live();
    if (!state) return;
    this.dropRefusal();
    this.afterDigit = true;
    this.setDigits((this.digits.value + digit).slice(0, MAX_DIGITS));
    if (isComplete(this.digits.value, state.pool, this.selection.value)) this.commitDigits();
  }

  /** Returns whether there was a digit to erase. */
  private eraseDigit(): boolean {
    const digits = this.digits.value;
    this.setDigits(digits.slice(0, -1));
    return digits !== '';
  }

  /** Enter after a typed number only ends that number. Returns whether it did. */
  private enterNumber(): boolean {
    const mine = this.afterDigit;
    // The number had picked its tile already, so the key would otherwise seem dead.
    if (mine && this.digits.value === '' && this.notice.value?.kind === 'step')
      this.notice.value = { kind: 'enterAgain' };
    this.endNumber();
    return mine;
  }

  endNumber(): void {
    this.afterDigit = false;
    this.commitDigits();
  }

  tell(notice: Notice): void {
    this.notice.value = notice;
  }

  reset(notice?: Notice): void {
    this.afterDigit = false;
    this.setDigits('');
    this.selection.value = {};
    this.notice.value = notice;
  }

  /** Picks the tile that was typed, if any. */
  private commitDigits(): void {
    const digits = this.digits.value;
    const state = this.rules.live();
    this.setDigits('');
    if (digits === '' || !state) return;
    const slot = slotFor(Number(digits), state, this.selection.value);
    if (slot !== undefined) this.pick(slot);
    else {
      this.selection.value = {};
      this.notice.value = { kind: 'noSuchTile', digits };
    }
  }

  private pick(slot: number): void {
    const { pool, puzzle } = this.rules.live() ?? {};
    if (!pool?.[slot]) return;
    const { slot: first, op } = this.selection.value;
    const refused = first !== undefined && first !== slot && op && !this.step(first, op, slot);
    // A step may end the round, or in a match the turn.
    this.selection.value = !refused && this.rules.live()?.puzzle === puzzle ? { slot } : {};
  }

  private step(first: number, op: Operator, second: number): boolean {
    const { pool = [], puzzle, declared } = this.rules.live() ?? {};
    const [a, b] = [pool[first], pool[second]];
    if (!a || !b) return false;
    const made = combine(a, op, b);
    const played = this.rules.play({ type: 'step', first, op, second });
    if (!made.ok) this.notice.value = { kind: 'refused', reason: made.reason, values: [a, b] };
    if (!made.ok || !played) return false;
    const early = !declared && made.value.result === puzzle?.target && this.rules.live()?.puzzle === puzzle;
    this.notice.value = early ? { kind: 'useAll' } : { kind: 'step', step: made.value };
    return true;
  }

  private showsRefusal(): boolean {
    return this.notice.value !== undefined && isRefusal(this.notice.value);
  }

  /** A refusal has been read once the player goes on; a hint stays while it is followed. */
  private dropRefusal(): void {
    if (this.showsRefusal() || this.notice.value?.kind === 'enterAgain') this.notice.value = undefined;
  }

  private setDigits(digits: string): void {
    clearTimeout(this.timer);
    this.digits.value = digits;
    if (digits !== '') this.timer = setTimeout(() => this.commitDigits(), DIGIT_WAIT_MS);
  }
}
