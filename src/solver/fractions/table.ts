import Fraction from 'fraction.js';
import { type Exact, OPERATORS, type Operator, type Step } from '../arithmetic.ts';
import { type Subset, Subsets, sizeOf } from '../search/subsets.ts';
import type { Options, Range } from '../types.ts';
import { calculate, written } from './calculate.ts';

/** A value that some tiles make, and each last step that makes it. A tile has none. */
export type Made = { exact: Fraction; rounded: number; lastSteps: LastStep[] };
export type LastStep = { left: Made; op: Operator; right: Made };

/** Far more than a step on rounded operands can be out by, as a share of the numbers in it. */
const ROUNDING = 1e-13;

/**
 * For each subset of the tiles, the values from zero up that use all of it, in exact arithmetic.
 * That is slow, so a step whose result only matters near the target is first tried in doubles.
 */
export class FractionTable {
  readonly subsets: Subsets;
  private readonly ops: readonly Operator[];
  private readonly rows = new Map<Subset, Made[]>();

  constructor(numbers: readonly number[], { ops = OPERATORS }: Options) {
    this.subsets = new Subsets(numbers);
    this.ops = OPERATORS.filter((op) => ops.includes(op));
  }

  /** The subset's values that are nearest to the target, if they are within the radius; and perhaps a few more. */
  nearest(subset: Subset, target: number, radius: number): Made[] {
    let least = radius;
    return this.values(subset, (a, op, b) => {
      const result = roughly(a, op, b);
      const [distance, error] = [Math.abs(result - target), ROUNDING * (a + b + result + target)];
      if (distance - error > least) return false;
      if (result + error <= Number.MAX_SAFE_INTEGER) least = Math.min(least, distance + error);
      return true;
    });
  }

  /** The subset's values that are whole and within the range. */
  wholeValues(subset: Subset, { min, max }: Range): number[] {
    const isWithin = (value: number): boolean => value >= min && value <= max;
    const near = this.values(subset, (a, op, b) => {
      const result = roughly(a, op, b);
      const error = ROUNDING * (a + b + result);
      return Math.max(min, Math.ceil(result - error)) <= Math.min(max, result + error);
    });
    return near
      .filter(({ exact, rounded }) => exact.d === 1n && isWithin(rounded))
      .map(({ rounded }) => rounded);
  }

  private row(subset: Subset): Made[] {
    const row = this.rows.get(subset) ?? this.values(subset, () => true);
    this.rows.set(subset, row);
    return row;
  }

  private values(subset: Subset, wanted: (a: number, op: Operator, b: number) => boolean): Made[] {
    if (sizeOf(subset) === 1) return [madeOf(new Fraction(this.subsets.tile(subset)))];
    const values = new Map<Exact, Made>();
    const offer = (left: Made, op: Operator, right: Made): void => {
      const result = calculate(left.exact, op, right.exact);
      if (!result.ok) return;
      // Rounded, the two may have seemed the other way round.
      const isTurned = result.value.s < 0n;
      const value = isTurned ? result.value.neg() : result.value;
      const key = written(value);
      const made = values.get(key) ?? madeOf(value);
      values.set(key, made);
      made.lastSteps.push(isTurned ? { left: right, op, right: left } : { left, op, right });
    };
    for (const split of this.subsets.splits(subset)) {
      const others = this.row(split.large);
      for (const one of this.row(split.small)) {
        for (const other of others) {
          const larger = one.rounded > other.rounded ? one : other;
          const smaller = larger === one ? other : one;
          for (const op of this.ops) {
            if (op === '/' && smaller.rounded === 0) continue;
            if (wanted(larger.rounded, op, smaller.rounded)) offer(larger, op, smaller);
          }
          if (this.ops.includes('/') && wanted(smaller.rounded, '/', larger.rounded))
            offer(smaller, '/', larger);
        }
      }
    }
    return [...values.values()];
  }
}

function roughly(a: number, op: Operator, b: number): number {
  return op === '+' ? a + b : op === '-' ? Math.abs(a - b) : op === '*' ? a * b : a / b;
}

function madeOf(exact: Fraction): Made {
  return { exact, rounded: exact.valueOf(), lastSteps: [] };
}

export function stepOf({ left, op, right }: LastStep, result: Made): Step<Exact> {
  return { left: written(left.exact), op, right: written(right.exact), result: written(result.exact) };
}
