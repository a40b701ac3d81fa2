import { formatList } from '../../../i18n/format.ts';
import type { Help } from '../../../i18n/help.ts';
import { common } from '../../../i18n/messages/index.ts';
import type { Difference } from '../../../people/drawn/who.ts';
import { t } from '../messages/index.ts';
import { overlookedFeatures } from '../progress/likeness.ts';
import type { LikenessSummary, Outcome } from '../rules/likeness/record.ts';
import { describeInterval } from './describe.ts';

export function describeLevel({ level, right, trials }: Outcome): string {
  return level ? t().likeness.level(level.estimate, level.margin) : t().likeness.right(right, trials);
}

export function describeLikeness(intervalMs: number): string {
  return `${t().modes.likeness} · ${describeInterval(intervalMs)}`;
}

export function describeDifference({ measure, by }: Difference): string {
  return t().likeness.differences[measure][Number(by > 0)] ?? '';
}

/** Undefined until there are enough misses to tell. */
export function describeOverlooked(history: readonly LikenessSummary[]): string | undefined {
  const { features, lookAt, noneOverlooked } = t().likeness;
  const names = overlookedFeatures(history)?.map((feature) => features[feature]);
  return names && (names.length > 0 ? lookAt(formatList(names)) : noneOverlooked);
}

export function likenessHelp(): Help {
  const { likeness, keyHelp, playAgain } = t();
  return {
    rules: likeness.rules,
    keys: [
      ['→', likeness.skip],
      ['1–4', keyHelp.pick],
      ['Enter', common().next],
      ['R', playAgain],
      ['Esc', common().quit],
    ],
  };
}
