import { combine, type Operator, type Step } from '../arithmetic.ts';
import { Unreadable } from './problem.ts';

/** The arithmetic behind an expression as it is read: which numbers are left, and the steps so far. */
export class Working {
  readonly steps: Step[] = [];
  private readonly pool: number[];
  private readonly used: number[] = [];
  private readonly ops: readonly Operator[];

  constructor(numbers: readonly number[], ops: readonly Operator[]) {
    this.ops = ops;
    this.pool = [...numbers];
  }

  take(digits: string): number {
    const number = Number(digits);
    const index = this.pool.indexOf(number);
    if (index < 0) {
      const available = this.used.filter((used) => used === number).length;
      throw new Unreadable(
        available > 0 ? { code: 'overused', number, available } : { code: 'unavailable', number: digits },
      );
    }
    this.used.push(...this.pool.splice(index, 1));
    return number;
  }

  /** Offers a line's result to the lines after it. */
  keep(value: number): void {
    this.pool.push(value);
  }

  /** Unlike a move in the game, what is written is never turned round: 3 − 7 is not 7 − 3. */
  step(left: number, op: Operator, right: number): number {
    if (!this.ops.includes(op)) throw new Unreadable({ code: 'notAllowed', op });
    if (left < right && (op === '-' || op === '/')) {
      throw new Unreadable({ code: op === '-' ? 'negative' : 'remainder', left, op, right });
    }
    const step = combine(left, op, right);
    if (!step.ok) throw new Unreadable({ code: step.reason, left, op, right });
    this.steps.push(step.value);
    return step.value.result;
  }

  /** Adds signed terms in the order given, except that a subtraction waits until the total can bear it. */
  addUp(terms: readonly number[]): number {
    const waiting = [...terms];
    let total = 0;
    while (waiting.length > 0) {
      const playable = waiting.findIndex((term) => total + term > 0);
      const term = waiting.splice(Math.max(playable, 0), 1)[0]!;
      total = total === 0 && term > 0 ? term : this.step(total, term > 0 ? '+' : '-', Math.abs(term));
    }
    return total;
  }
}
