/** `margin` is one standard deviation. */
export type Estimate = { estimate: number; margin: number };

/** A loose belief about any player, which matters only when nearly all trials went one way. */
type Prior = { mean: number; deviation: number };

/** The mean of every candidate ability, each weighted by how likely it makes the trials that were played. */
export function estimateAbility(
  candidates: readonly number[],
  prior: Prior,
  chancesOf: (ability: number) => number[],
): Estimate {
  const weights = candidates.map((ability) =>
    chancesOf(ability).reduce(
      (weight, chance) => weight * chance,
      Math.exp(-(((ability - prior.mean) / prior.deviation) ** 2) / 2),
    ),
  );
  const weigh = (value: (ability: number) => number): number =>
    candidates.reduce((sum, ability, index) => sum + value(ability) * (weights[index] ?? 0), 0);
  const total = weigh(() => 1);
  const estimate = weigh((ability) => ability) / total;
  return { estimate, margin: Math.sqrt(weigh((ability) => (ability - estimate) ** 2) / total) };
}
