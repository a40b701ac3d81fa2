// Which matches say how a player does. In a group the points are others' too, and other terms are another task.
import { isTelevision } from '../../../solver/dealing/recipe.ts';
import type { Attempt } from '../../game.ts';
import { MODES } from '../../numbers/rules/modes.ts';
import { televisionPoints } from '../../numbers/rules/score.ts';
import type { Match, MatchSummary } from '../rules/record.ts';

export function isSoloTelevision({ players, custom: { recipe, seconds } }: Match['puzzle']): boolean {
  return players.length === 1 && isTelevision(recipe) && !recipe.level && seconds === MODES.countdown.seconds;
}

/** A summary holds no deals, but only the target earns full points. */
export function matchAttempts(history: readonly MatchSummary[]): Attempt[] {
  return history
    .flatMap(({ puzzle, result }) => (isSoloTelevision(puzzle) ? result.rounds : []))
    .filter(({ most }) => most === televisionPoints(0))
    .map(({ large, most, points }) => ({ large, solved: points[0] === most }));
}
