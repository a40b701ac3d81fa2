import { type Estimate, estimateAbility } from './estimate.ts';

export const SPAN_TRIALS = 12;
export const SPAN_FIRST_LENGTH = 4;

/** How many faces longer a sequence must be to cut the odds of recalling it by a factor of e. */
const SLOPE = 0.7;
const CANDIDATES = Array.from({ length: 201 }, (_, tenths) => tenths / 10);
const PRIOR = { mean: 5.5, deviation: 3 };

/** The length recalled half of the time. */
export function estimateSpan(trials: readonly { length: number; correct: boolean }[]): Estimate {
  const { estimate, margin } = estimateAbility(CANDIDATES, PRIOR, (span) =>
    trials.map(({ length, correct }) => 1 / (1 + Math.exp(((correct ? 1 : -1) * (length - span)) / SLOPE))),
  );
  return { estimate: Math.round(estimate * 10) / 10, margin: Math.round(margin * 10) / 10 };
}
