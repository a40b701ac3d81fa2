import type { Operator, StepRefusal } from '../arithmetic.ts';

export type ExpressionProblem =
  | { code: 'empty' }
  | { code: 'tooLong'; length: number; limit: number }
  /** A character that means nothing here, or one out of place. */
  | { code: 'unexpected'; text: string }
  /** It stops where a number should follow. */
  | { code: 'incomplete' }
  | { code: 'brackets' }
  | { code: 'missingOperator'; before: string }
  | { code: 'notAllowed'; op: Operator }
  | { code: 'unavailable'; number: string }
  | { code: 'overused'; number: number; available: number }
  | { code: StepRefusal | 'negative'; left: number; op: Operator; right: number }
  /** What follows `=` is not what the expression makes. */
  | { code: 'wrongResult'; value: number; claimed: string };

/** Carries a problem out of the depths of the parser. It never leaves `readExpression`. */
export class Unreadable extends Error {
  readonly problem: ExpressionProblem;

  constructor(problem: ExpressionProblem) {
    super(problem.code);
    this.problem = problem;
  }
}
