import { printable } from '../../../core/text.ts';
import { SIGNS } from '../arithmetic.ts';
import type { ExpressionProblem } from './expression-problem.ts';

/** The step that a problem is about, such as `7 ÷ 2`. */
export function stepText({ left, op, right }: Extract<ExpressionProblem, { op: unknown }>): string {
  return `${left} ${SIGNS[op]} ${right}`;
}

/** Apart from the other languages, so that the library carries neither them nor the choice of locale. */
export function inEnglish(problem: ExpressionProblem): string {
  switch (problem.code) {
    case 'empty':
      return 'There is nothing to check.';
    case 'tooLong':
      return `The expression has ${problem.length} characters; the limit is ${problem.limit}.`;
    case 'unexpected':
      return `“${printable(problem.text)}” does not belong there.`;
    case 'incomplete':
      return 'A number is missing at the end.';
    case 'brackets':
      return 'The brackets do not match.';
    case 'missingOperator':
      return `An operation is missing before ${problem.before}.`;
    case 'unavailable':
      return `${problem.number} is not one of the numbers.`;
    case 'overused':
      return `${problem.number} can be used only ${problem.available === 1 ? 'once' : `${problem.available} times`}.`;
    case 'negative':
      return `${stepText(problem)} is negative; every result must be positive.`;
    case 'zero':
      return `${stepText(problem)} is zero; every result must be positive.`;
    case 'remainder':
      return `${stepText(problem)} is not a whole number.`;
    case 'tooLarge':
      return `${stepText(problem)} is too large to work out exactly.`;
    case 'wrongResult':
      return `That makes ${problem.value}, not ${problem.claimed}.`;
  }
}
