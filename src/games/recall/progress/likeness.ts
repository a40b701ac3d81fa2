import { sum } from '../../../core/math.ts';
import { type Trend, trend } from '../../../core/trend.ts';
import { MEASURES, type Measure } from '../../../people/drawn/who.ts';
import type { LikenessSummary } from '../rules/likeness/record.ts';

/** So that a habit which has been mended drops out. */
const RECENT_GAMES = 30;
const LEAST_MISSES = 20;
/** Standard errors above the player's own rate. A lower bar would often name a feature by chance. */
const STANDS_OUT = 1.9;

const FEATURES = {
  outline: ['headWidth', 'jaw', 'chin'],
  eyes: ['eyeSize', 'eyeSpacing', 'eyeHeight', 'eyeTilt'],
  brows: ['brows'],
  nose: ['noseLength', 'noseWidth'],
  mouth: ['mouthWidth', 'lips'],
  ears: ['ears'],
} satisfies Record<string, Measure[]>;
type Feature = keyof typeof FEATURES;

/** Games are compared only with those of the same interval. */
export function bestLevels(history: readonly LikenessSummary[]): Map<number, LikenessSummary> {
  const best = new Map<number, LikenessSummary>();
  for (const round of history) {
    const held = best.get(round.puzzle.intervalMs)?.result.level?.estimate ?? 0;
    if ((round.result.level?.estimate ?? 0) > held) best.set(round.puzzle.intervalMs, round);
  }
  return best;
}

export function levelTrend(history: readonly LikenessSummary[]): Trend | undefined {
  const levels = history.flatMap(({ date, result: { level } }) => (level ? { date, ...level } : []));
  return trend(levels, (run) => sum(run.map(({ estimate }) => estimate)) / run.length);
}

/** What the player gets wrong clearly more often than the rest, the worst first. Undefined until there are enough misses. */
export function overlookedFeatures(
  history: readonly Pick<LikenessSummary, 'result'>[],
): Feature[] | undefined {
  const results = history.slice(-RECENT_GAMES).map(({ result }) => result);
  if (sum(results.map(({ trials, right }) => trials - right)) < LEAST_MISSES) return undefined;
  const total = (tally: 'varied' | 'overlooked', measures: readonly Measure[]): number =>
    sum(
      results.flatMap((result) => measures.map((measure) => result[tally][MEASURES.indexOf(measure)] ?? 0)),
    );
  const usual = total('overlooked', MEASURES) / total('varied', MEASURES);
  const errorsAbove = (feature: Feature): number => {
    const expected = usual * total('varied', FEATURES[feature]);
    return (total('overlooked', FEATURES[feature]) - expected) / Math.sqrt(expected * (1 - usual));
  };
  return (Object.keys(FEATURES) as Feature[])
    .filter((feature) => errorsAbove(feature) > STANDS_OUT)
    .sort((a, b) => errorsAbove(b) - errorsAbove(a));
}
