import { OPERATORS } from '../arithmetic.ts';
import type { en } from '../messages/en.ts';
import type { Shortfall } from './deals.ts';

/** Says what to loosen. The language is an argument, so that the library carries English alone. */
export function describeShortfall({ recipe, found, wanted }: Shortfall, words: typeof en): string {
  const { loosen } = words;
  const remedies = [
    found > 0 && loosen.count,
    recipe.level && loosen.level,
    recipe.useAll && loosen.useAll,
    recipe.ops.length < OPERATORS.length && loosen.ops,
    loosen.ranges,
  ].filter((remedy) => typeof remedy === 'string');
  return words.shortfall(found, wanted, remedies);
}
