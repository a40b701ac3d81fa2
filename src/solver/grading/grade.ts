import { refuse } from '../../core/result.ts';
import type { Exact } from '../arithmetic.ts';
import { Problem } from '../expression/problem.ts';
import type { Worked } from '../expression/read.ts';
import { LIMITS, requirePuzzle } from '../limits.ts';
import { en } from '../messages/en.ts';
import type { Options } from '../types.ts';
import { readAnswer } from '../whole-or-fractions.ts';
import { type Answer, type Found, findAnswer } from './find.ts';
import { hasRivals } from './rivals.ts';

export const GRADE_CODES = [
  'correct',
  'missedTarget',
  'wrongNumbers',
  'unusedNumbers',
  'illegalStep',
  'falseEquation',
  'noAnswer',
  'unreadable',
] as const;
export type GradeCode = (typeof GRADE_CODES)[number];

export type Grade = {
  correct: boolean;
  code: GradeCode;
  found?: Found;
  /** The expression that was judged. */
  answer?: string;
  /** What it makes, as in `check`. */
  value?: Exact;
  /** In English, unless it is correct. */
  reason?: string;
};

/** A grade, before its reason is put into words. */
export type Verdict = Pick<Grade, 'code' | 'found' | 'answer'> & { worked: Worked<Exact>; problem?: Problem };

const CODES: Record<Problem['code'], GradeCode> = {
  empty: 'noAnswer',
  noAnswer: 'noAnswer',
  replyTooLong: 'unreadable',
  severalAnswers: 'unreadable',
  tooLong: 'unreadable',
  unexpected: 'unreadable',
  incomplete: 'unreadable',
  brackets: 'unreadable',
  missingOperator: 'unreadable',
  unavailable: 'wrongNumbers',
  overused: 'wrongNumbers',
  unused: 'unusedNumbers',
  notAllowed: 'illegalStep',
  negative: 'illegalStep',
  zero: 'illegalStep',
  remainder: 'illegalStep',
  multiplyFirst: 'illegalStep',
  byZero: 'illegalStep',
  loneMinus: 'illegalStep',
  tooLarge: 'illegalStep',
  wrongResult: 'falseEquation',
};

/** Finds the answer that a reply finally commits to, and checks it exactly. No reply makes it throw. */
export function grade(
  numbers: readonly number[],
  target: number,
  reply: string,
  options: Options = {},
): Grade {
  requirePuzzle(
    numbers,
    target,
    { ops: options.ops },
    options.fractions ? LIMITS.fractionCount : LIMITS.count,
  );
  const { code, found, answer, worked, problem } = judge(
    numbers,
    target,
    typeof reply === 'string' ? reply : '',
    options,
  );
  return {
    correct: code === 'correct',
    code,
    ...(found && { found, answer }),
    ...(worked.ok && { value: worked.value.value }),
    ...(problem && { reason: problem.describe(en) }),
  };
}

/** `grade`, for a puzzle that is known to be within the limits. */
export function judge(numbers: readonly number[], target: number, reply: string, options: Options): Verdict {
  if (reply.length > LIMITS.reply) return refused(new Problem('replyTooLong', reply.length, LIMITS.reply));
  const answer = findAnswer(reply);
  if (!answer) return refused(new Problem('noAnswer'));
  const worked = readAnswer(numbers, answer.text, options);
  if (!worked.ok) return refused(worked.reason, answer);
  if (hasRivals(answer, worked.value)) return refused(new Problem('severalAnswers'), answer);
  const { value } = worked.value;
  const problem = value === target ? undefined : new Problem('wrongResult', value, String(target));
  return {
    code: problem ? 'missedTarget' : 'correct',
    found: answer.found,
    answer: answer.text,
    worked,
    problem,
  };
}

function refused(problem: Problem, answer?: Answer): Verdict {
  const text = answer?.text.slice(0, LIMITS.expression);
  return { code: CODES[problem.code], found: answer?.found, answer: text, worked: refuse(problem), problem };
}
