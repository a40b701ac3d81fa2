import type { Exact } from '../arithmetic.ts';
import { attempt, Problem } from './problem.ts';
import { estimate, type Factor, type Line, numbersIn, type Sum, valuesAtStart } from './syntax.ts';
import type { Addend, Working } from './working.ts';

const ROUNDING = 1e-12;

/** Tree to steps. Each line's result joins the pool, as its last number. Throws a `Problem`. */
export class Evaluator<Value extends Exact> {
  constructor(private readonly working: Working<Value>) {}

  /** With `runsOn`, the line is taken from the last result: `25 × 4 = 100, − 7 = 93`. */
  line({ heading, sum, equal, next }: Line, runsOn: boolean): void {
    let value = this.keep(runsOn ? [this.previous(), ...this.sum(sum, false)] : this.sum(sum));
    for (const side of equal) {
      const stated = valuesAtStart(side[0].factors, side[0].minus);
      const statedBy = stated.indexOf(String(value)) + 1;
      const more = numbersIn(side).slice(statedBy);
      if (next && side === equal.at(-1) && (!statedBy || more.length > 0))
        throw new Problem('missingOperator', next);
      // 25 × 4 = 100 × 1 goes on if there is a 1 to use. If not, it only says the same again.
      const canGoOn = statedBy > 0 && more.every((number) => this.working.pool.includes(number as Value));
      if (!canGoOn && isAbout(estimate(side), value)) continue;
      if (!statedBy) throw new Problem('wrongResult', value, stated.at(-1) ?? String(estimate(side)));
      value = this.keep(this.sum(side));
    }
    if (heading && heading !== String(value)) throw new Problem('wrongResult', value, heading);
  }

  private keep(addends: Addend<Value>[]): Value {
    const value = this.working.addUp(addends);
    this.working.pool.push(value);
    return value;
  }

  private previous(): Addend<Value> {
    return { value: this.working.take(this.working.pool.at(-1)!), minus: false };
  }

  private sum(sum: Sum, mayBeSigned = true): Addend<Value>[] {
    const addends: Addend<Value>[] = [];
    for (const { minus, factors } of sum) {
      // In −4 × 3, the minus belongs to the 4 if an earlier line made −4.
      const isSigned = mayBeSigned && addends.length === 0 && minus && !!this.earlierResult(factors, true);
      for (const addend of this.product([...factors], isSigned))
        addends.push(minus && !isSigned ? { value: addend.value, minus: !addend.minus } : addend);
    }
    return addends;
  }

  /** This and `operand` take from the list the factors that they use. */
  private product(factors: Factor[], isSigned: boolean): Addend<Value>[] {
    const { working } = this;
    let addends = this.operand(factors, isSigned);
    while (factors[0]) {
      const { op } = factors[0];
      const [left, right] = [working.addUp(addends), working.addUp(this.operand(factors))];
      const step = attempt(() => working.step(left, op, right));
      if (!step.ok)
        throw (step.reason.code === 'remainder' && this.multiplyFirst(left, right, factors)) || step.reason;
      addends = [{ value: step.value, minus: false }];
    }
    return addends;
  }

  /** Advice for a division with a remainder, if the factors after it would have taken that away. */
  private multiplyFirst(left: Value, right: Value, later: Factor[]): Problem | undefined {
    const factors = [left];
    for (let product = BigInt(left); product % BigInt(right) !== 0n; product *= BigInt(factors.at(-1)!)) {
      if (later[0]?.op !== '*') return undefined;
      const factor = attempt(() => this.working.addUp(this.operand(later)));
      if (!factor.ok) return undefined;
      factors.push(factor.value);
    }
    return new Problem('multiplyFirst', `${left} ÷ ${right}`, `${factors.join(' × ')} ÷ ${right}`);
  }

  private operand(factors: Factor[], isSigned = false): Addend<Value>[] {
    const { working } = this;
    const earlier = this.earlierResult(factors, isSigned);
    const { operand } = factors.shift()!;
    // A fraction is written as two factors.
    if (typeof earlier === 'string') factors.shift();
    if (operand.kind === 'previous') return [this.previous()];
    const addends =
      operand.kind === 'bracket'
        ? this.sum(operand.sum)
        : [{ value: working.take(earlier ?? Number(operand.digits), operand.digits), minus: false }];
    if (operand.signed && !earlier) return [{ value: working.negate(working.addUp(addends)), minus: false }];
    if (operand.kind === 'number') return addends;
    return working.canAddUp(addends) ? [{ value: working.addUp(addends), minus: false }] : addends;
  }

  /** A fraction or a negative number in the pool, such as 8/3 or −4, with which the factors start. */
  private earlierResult(factors: readonly Factor[], minus: boolean): Value | undefined {
    return this.working.pool.findLast(
      (value) =>
        (typeof value === 'string' || +value < 0) && valuesAtStart(factors, minus).includes(String(value)),
    );
  }
}

/** Rounded arithmetic will do for a sum that only restates a result, since it never gives the value. */
function isAbout(estimated: number, value: Exact): boolean {
  const [above = 0, below = 1] = String(value).split('/').map(Number);
  return Math.abs(estimated - above / below) <= ROUNDING * Math.max(1, Math.abs(above / below));
}
