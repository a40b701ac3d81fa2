import type { Result } from '../../core/result.ts';
import {
  type Exact,
  formatOperation,
  OPERATORS,
  type Operator,
  SIGNS,
  type Step,
  type StepRefusal,
} from '../arithmetic.ts';
import type { Options } from '../types.ts';
import { Problem } from './problem.ts';

export type Arithmetic<Value> = {
  /** Whether no result may be zero or less. */
  isPositive: boolean;
  calculate(left: Value, op: Operator, right: Value): Result<Value, StepRefusal | 'negative' | 'byZero'>;
};

/** A part of a sum that has not been added up yet. */
export type Addend<Value> = { value: Value; minus: boolean };

const signed = ({ value, minus }: Addend<Exact>): number => (minus ? -value : +value);

/** Which numbers are left, and the steps so far. Throws a `Problem` at what the rules forbid. */
export class Working<Value extends Exact> {
  readonly steps: Step<Value>[] = [];
  /** The tiles that are left, and the results of earlier lines. */
  readonly pool: Value[];
  private readonly used: Exact[] = [];

  constructor(
    numbers: readonly Value[],
    private readonly arithmetic: Arithmetic<Value>,
    private readonly options: Options,
  ) {
    this.pool = [...numbers];
  }

  /** `typed` is for a number too long to be held exactly. */
  take(value: Exact, typed = String(value)): Value {
    const index = this.pool.indexOf(value as Value);
    if (index < 0) {
      const count = this.used.filter((used) => used === value).length;
      throw count > 0 ? new Problem('overused', typed, count) : new Problem('unavailable', typed);
    }
    this.used.push(value);
    return this.pool.splice(index, 1)[0]!;
  }

  step(left: Value, op: Operator, right: Value): Value {
    if (!(this.options.ops ?? OPERATORS).includes(op)) throw new Problem('notAllowed', SIGNS[op]);
    const result = this.arithmetic.calculate(left, op, right);
    if (!result.ok) throw new Problem(result.reason, formatOperation({ left, op, right }));
    this.steps.push({ left, op, right, result: result.value });
    return result.value;
  }

  /** A minus with nothing before it is played as a subtraction from zero. */
  negate(value: Value): Value {
    if (this.arithmetic.isPositive) throw new Problem('loneMinus');
    return this.step(0 as Value, '-', value);
  }

  /** A bracket that cannot be, as in (3 − 7) + 25, may yet be saved by the sum around it. */
  canAddUp(addends: readonly Addend<Value>[]): boolean {
    if (!this.arithmetic.isPositive) return true;
    return addends.reduce((total, addend) => total + signed(addend), 0) > 0;
  }

  /** Adds in the order given, except that a subtraction waits until the total can bear it. */
  addUp(addends: readonly Addend<Value>[]): Value {
    const first = addends.find(({ minus }) => !minus) ?? addends[0]!;
    let total = first.minus ? this.negate(first.value) : first.value;
    if (addends.length === 1) return total;
    const waiting = addends.filter((addend) => addend !== first);
    while (waiting.length > 0) {
      const next = waiting.findIndex((addend) => !this.arithmetic.isPositive || +total + signed(addend) > 0);
      const { value, minus } = waiting.splice(Math.max(next, 0), 1)[0]!;
      total = this.step(total, minus ? '-' : '+', value);
    }
    return total;
  }
}
