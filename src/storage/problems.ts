import { signal } from '@preact/signals-core';

type Problem = 'unavailable' | 'full' | 'damaged' | 'unknown';

/** What has gone wrong with storage since the program began, for a shell to tell the player. */
export class Problems {
  readonly seen = signal<readonly Problem[]>([]);

  report(problem: Problem): void {
    const known = this.seen.peek();
    if (known.includes(problem)) return;
    // Storage that is full also fails in ways that do not name the cause.
    const all = [...known, problem];
    this.seen.value = all.includes('full') ? all.filter((each) => each !== 'unavailable') : all;
  }

  reportError(error: unknown): void {
    this.report(problemOf(error));
  }
}

export function problemOf(error: unknown): Problem {
  const text = String(error);
  // IndexedDB will not open what a later release has upgraded.
  if (text.startsWith('VersionError')) return 'unknown';
  return /quota|ENOSPC|EDQUOT|EFBIG/i.test(text) ? 'full' : 'unavailable';
}
