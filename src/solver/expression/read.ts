import { ok, type Result, refuse } from '../../core/result.ts';
import { combine, type Exact, type Step } from '../arithmetic.ts';
import type { Options } from '../types.ts';
import { Evaluator } from './evaluate.ts';
import { parse } from './parse.ts';
import { attempt, Problem } from './problem.ts';
import type { Line } from './syntax.ts';
import { type Arithmetic, Working } from './working.ts';

export type Worked<Value = number> = Result<{ value: Value; steps: Step<Value>[] }, Problem>;

/** Unlike a move in the game, what is written is never turned round: 3 − 7 is not 7 − 3. */
const WHOLE_NUMBERS: Arithmetic<number> = {
  isPositive: true,
  calculate(left, op, right) {
    if (left < right && (op === '-' || op === '/')) return refuse(op === '-' ? 'negative' : 'remainder');
    const step = combine(left, op, right);
    return step.ok ? ok(step.value.result) : step;
  },
};

/** Reads an expression, or one a line, into steps that can be played in order. The last line gives the value. */
export function readExpression(numbers: readonly number[], text: string, options: Options = {}): Worked {
  return readIn(WHOLE_NUMBERS, numbers, text, options);
}

export function readIn<Value extends Exact>(
  arithmetic: Arithmetic<Value>,
  numbers: readonly Value[],
  text: string,
  options: Options,
): Worked<Value> {
  const lines = attempt(() => parse(text));
  if (!lines.ok) return lines;
  const workOut = (runningOn: Line[]): Worked<Value> =>
    attempt(() => {
      const working = new Working(numbers, arithmetic, options);
      const evaluator = new Evaluator(working);
      for (const line of lines.value) evaluator.line(line, runningOn.includes(line));
      const { pool, steps } = working;
      const value = pool.pop()!;
      if (options.useAll && pool.length > 0) throw new Problem('unused', pool.join(', '));
      return { value, steps };
    });
  // A later line that opens with a minus may be a sum of its own (−7 + 100), or go on from the last (− 7 = 93).
  const inDoubt = lines.value.slice(1).filter(({ heading, sum }) => !heading && sum[0].minus);
  const apart = workOut([]);
  // With fractions, − 7 could even stand alone, as a subtraction from zero. That is the least likely.
  if (inDoubt.length === 0 || (apart.ok && apart.value.steps.every(({ left }) => left !== 0))) return apart;
  const runOn = workOut(inDoubt);
  return runOn.ok || !apart.ok ? runOn : apart;
}
