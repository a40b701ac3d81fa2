import type { en } from '../messages/en.ts';
import { t } from '../messages/index.ts';

export type Fault = keyof typeof en.skipReasons;
/** `words` stand in for a fault that another reader has already put into words. */
export type Skipped = { path: string } & ({ reason: Fault } | { words: string });

export function whySkipped(skipped: Skipped): string {
  return 'words' in skipped ? skipped.words : t().skipReasons[skipped.reason];
}
