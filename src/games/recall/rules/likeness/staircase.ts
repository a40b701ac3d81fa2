import { clamp } from '../../../../core/math.ts';
import { type Estimate, estimateAbility } from '../estimate.ts';
import { CHOICES, TOP_LEVEL } from './record.ts';

type Step = { level: number; correct: boolean };

/** Up after two right in a row, and down after a miss. Until the first miss it climbs by two, or 20 trials would be too few. */
export function nextLevel(steps: readonly Step[]): number {
  const last = steps.at(-1);
  if (!last) return 1;
  const run = [...steps].reverse().findIndex(({ correct }) => !correct);
  if (run === 0) return onScale(last.level - 1);
  if (run < 0) return onScale(last.level + (steps.length % 2 === 0 ? 2 : 0));
  return onScale(last.level + (run % 2 === 0 ? 1 : 0));
}

/** The staircase settles where two right in a row are as likely as not. */
const SETTLES_AT = Math.SQRT1_2;
const GUESS = 1 / CHOICES;
/** Even the plainest trial is missed this often, by a slip of the finger or of attention. */
const LAPSE = 0.03;
/** How many levels cut the odds of seeing the difference by a factor of e. */
const SLOPE = 1.6;
/** They run past both ends of the scale, so that somebody who is beyond an end is placed at it. */
const CANDIDATES = Array.from({ length: 201 }, (_, tenths) => tenths / 10 - 6);
const PRIOR = { mean: 3, deviation: 5 };

/** The level at which the player is right about seven times in ten. */
export function estimateLevel(steps: readonly Step[]): Estimate {
  const oddsThere = (SETTLES_AT - GUESS) / (1 - LAPSE - SETTLES_AT);
  const { estimate, margin } = estimateAbility(CANDIDATES, PRIOR, (ability) =>
    steps.map(({ level, correct }) => {
      const odds = oddsThere * Math.exp((ability - level) / SLOPE);
      const chance = GUESS + ((1 - LAPSE - GUESS) * odds) / (1 + odds);
      return correct ? chance : 1 - chance;
    }),
  );
  // Of the doubt, only what falls on the scale matters.
  const doubt = (onScale(estimate + margin) - onScale(estimate - margin)) / 2;
  return { estimate: onScale(Math.round(estimate)), margin: Math.max(1, Math.round(doubt)) };
}

function onScale(level: number): number {
  return clamp(level, 1, TOP_LEVEL);
}
