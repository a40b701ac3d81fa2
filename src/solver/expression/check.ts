import { refuse } from '../../core/result.ts';
import type { Step } from '../arithmetic.ts';
import { LIMITS, requireNumbers } from '../limits.ts';
import { en } from '../messages/en.ts';
import { describeProblem } from './describe.ts';
import { readExpression } from './read.ts';

/** Works out what a person typed, or says which rule it breaks. */
export function check(
  numbers: readonly number[],
  expression: string,
): { ok: true; value: number; steps: Step[] } | { ok: false; reason: string } {
  requireNumbers(numbers, LIMITS.count);
  if (typeof expression !== 'string') return refuse('The expression must be text.');
  const read = readExpression(numbers, expression);
  return read.ok ? { ok: true, ...read.value } : refuse(describeProblem(read.reason, en));
}
