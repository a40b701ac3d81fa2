import { signal } from '@preact/signals-core';
import { ok, type Result, refuse } from '../core/result.ts';
import { fieldOf } from './format.ts';

export type Problem = 'unavailable' | 'full' | 'damaged' | 'unknown';

/** The one way in which storage fails. */
export type Tried<Value = unknown> = Result<Value, Problem>;

/** By the `name` of a browser's error, or the `code` of Node's. */
const CAUSES = new Map<unknown, Problem>([
  ['QuotaExceededError', 'full'],
  ['ENOSPC', 'full'],
  ['EDQUOT', 'full'],
  ['EFBIG', 'full'],
  // IndexedDB will not open what a later release has upgraded.
  ['VersionError', 'unknown'],
]);

/** Turns what a platform throws into a code, and lists the codes for a shell to tell the player. */
export class Problems {
  readonly seen = signal<readonly Problem[]>([]);

  attempt<Value>(work: () => Value): Tried<Value> {
    try {
      return ok(work());
    } catch (error) {
      return this.failure(error);
    }
  }

  outcomeOf<Value>(work: Promise<Value>): Promise<Tried<Value>> {
    return work.then(ok, (error) => this.failure(error));
  }

  report(problem: Problem): Tried<never> {
    const known = this.seen.peek();
    const all = [...known, problem];
    // Storage that is full also fails in ways that do not name the cause.
    if (!known.includes(problem))
      this.seen.value = all.includes('full') ? all.filter((each) => each !== 'unavailable') : all;
    return refuse(problem);
  }

  private failure(error: unknown): Tried<never> {
    return this.report(
      CAUSES.get(fieldOf(error, 'name')) ?? CAUSES.get(fieldOf(error, 'code')) ?? 'unavailable',
    );
  }
}
