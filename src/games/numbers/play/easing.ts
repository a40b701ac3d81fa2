import { bandOf } from '../../../solver/dealing/levels.ts';
import type { Ease } from '../search/deal.ts';

/** What a newcomer's deals keep to after so many wins. */
export function easeAfter(wins: number): Ease | undefined {
  if (wins < 2) return { band: bandOf('gentle'), isSimple: true };
  return wins < 5 ? { band: { ...bandOf('easy'), min: 0 } } : undefined;
}
