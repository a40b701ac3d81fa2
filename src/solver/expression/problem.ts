import { ok, type Result, refuse } from '../../core/result.ts';
import type { en } from '../messages/en.ts';

type Code = keyof typeof en.problems;
type Details = { [Each in Code]: Parameters<(typeof en.problems)[Each]> };
type Words = { problems: { [Each in Code]: (...details: Details[Each]) => string } };

/** Why an answer is refused. It is thrown, but is no `Error`, whose stack would take longer than the reading. */
export class Problem<Own extends Code = Code> {
  private readonly details: Details[Own];

  constructor(
    readonly code: Own,
    ...details: Details[Own]
  ) {
    this.details = details;
  }

  /** The language is an argument, so that the library carries English alone. */
  describe({ problems }: Words): string {
    return problems[this.code](...this.details);
  }
}

export function attempt<Value>(work: () => Value): Result<Value, Problem> {
  try {
    return ok(work());
  } catch (error) {
    if (error instanceof Problem) return refuse(error);
    throw error;
  }
}
