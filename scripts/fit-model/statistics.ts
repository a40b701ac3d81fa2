function dot(first: readonly number[], second: readonly number[]): number {
  return first.reduce((sum, value, index) => sum + value * (second[index] ?? 0), 0);
}

/** Each value's place among the others, between 0 and 1. Ties share their mean place. */
export function percentiles(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) + 1) / 2 / values.length);
}

export function spearman(first: readonly number[], second: readonly number[]): number {
  const centred = (values: readonly number[]): number[] => percentiles(values).map((place) => place - 0.5);
  const [x, y] = [centred(first), centred(second)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The area under the ROC curve: how often a case that holds has a higher value than one that does not. */
export function areaUnderCurve(values: readonly number[], holds: readonly boolean[]): number {
  const places = percentiles(values);
  return (
    0.5 + mean(places.filter((_, index) => holds[index])) - mean(places.filter((_, index) => !holds[index]))
  );
}
