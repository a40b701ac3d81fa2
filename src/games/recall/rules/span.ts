export const SPAN_TRIALS = 12;
export const SPAN_FIRST_LENGTH = 4;

/** How many faces longer a sequence must be to cut the odds of recalling it by a factor of e. */
const SLOPE = 0.7;
const CANDIDATES = Array.from({ length: 201 }, (_, tenths) => tenths / 10);
/** A loose belief about any player, which matters only when nearly all trials went one way. */
const PRIOR = { mean: 5.5, deviation: 3 };

/**
 * The length recalled half of the time: the mean of every candidate span, each weighted by how well it
 * explains the trials. The margin is one standard deviation of that weighting.
 */
export function estimateSpan(trials: readonly { length: number; correct: boolean }[]): {
  estimate: number;
  margin: number;
} {
  const weights = CANDIDATES.map((span) =>
    trials.reduce(
      (weight, { length, correct }) =>
        weight / (1 + Math.exp(((correct ? 1 : -1) * (length - span)) / SLOPE)),
      Math.exp(-(((span - PRIOR.mean) / PRIOR.deviation) ** 2) / 2),
    ),
  );
  const weigh = (value: (span: number) => number): number =>
    CANDIDATES.reduce((sum, span, index) => sum + value(span) * (weights[index] ?? 0), 0);
  const total = weigh(() => 1);
  const mean = weigh((span) => span) / total;
  const deviation = Math.sqrt(weigh((span) => (span - mean) ** 2) / total);
  return { estimate: Math.round(mean * 10) / 10, margin: Math.round(deviation * 10) / 10 };
}
