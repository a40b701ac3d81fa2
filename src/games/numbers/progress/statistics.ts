import { type Trend, trend } from '../../../core/trend.ts';
import { IDEAS, type IdeaName } from '../../../solver/model/idea-names.ts';
import { MODE_NAMES, type ModeName } from '../rules/modes.ts';
import { type NumbersSummary, solvedUnaided } from '../rules/record.ts';
import { ratedRounds, replayRatings } from './rating.ts';
import { countedRounds, standingOf, withStandings } from './standing.ts';

export type NumbersStatistics = {
  exactShare: Trend | undefined;
  /** Of exact hits, in seconds. */
  medianTime: Trend | undefined;
  rating: Trend | undefined;
  /** How many more rated rounds it takes for the rating to be shown. */
  roundsToRating: number;
  bestScore: number | undefined;
  fastest: { mode: ModeName; seconds: number }[];
  /** The weakest first. */
  byIdea: { idea: IdeaName; solved: number; tried: number }[];
};

/** Before this round the rating is still finding its level, and one miss throws it a long way. */
const RATED_FROM = 10;

/** Custom's recipes differ too much for their times to be compared. */
const TIMED_ALIKE: readonly ModeName[] = MODE_NAMES.filter((mode) => mode !== 'custom');

/** The history runs oldest first. Only the rounds that count are measured; a caller who has their standings saves a pass. */
export function numbersStatistics(
  history: readonly NumbersSummary[],
  standings = withStandings(history),
): NumbersStatistics {
  const counted = countedRounds(history, standings);
  const solvable = counted.filter(({ puzzle }) => puzzle.bestDistance === 0);
  const hits = solvable.filter(({ result }) => result.ending === 'exact');
  const ratings = replayRatings(counted);
  const rated = ratedRounds(counted).map(({ date }, index) => ({
    date,
    points: ratings[index]?.points ?? 0,
  }));
  const classic = counted.filter(({ mode, result }) => mode === 'classic' && result.score > 0);
  const sixTiles = solvable.filter(({ mode }) => mode !== '24' && mode !== 'custom');
  const byIdea = IDEAS.flatMap((idea) => {
    const tried = sixTiles.filter(({ puzzle }) => puzzle.idea === idea);
    return tried.length > 0 ? { idea, tried: tried.length, solved: tried.filter(solvedUnaided).length } : [];
  });
  return {
    exactShare: trend(
      solvable,
      (run) => run.filter(({ result }) => result.ending === 'exact').length / run.length,
    ),
    medianTime: trend(hits, (run) => median(run.map(({ elapsedMs }) => elapsedMs / 1000))),
    rating: trend(rated, (run) => Math.round(run.at(-1)?.points ?? 0)),
    roundsToRating: Math.max(0, RATED_FROM - rated.length),
    bestScore: extreme(classic, ({ result }) => result.score, Math.max),
    fastest: TIMED_ALIKE.flatMap((mode) => {
      const unaided = hits.filter((round) => round.mode === mode && solvedUnaided(round));
      const seconds = extreme(unaided, ({ elapsedMs }) => elapsedMs / 1000, Math.min);
      return seconds === undefined ? [] : { mode, seconds };
    }),
    byIdea: byIdea.sort((a, b) => a.solved / a.tried - b.solved / b.tried),
  };
}

/** Whether a round is an unaided hit, quicker than every earlier one of its mode, of which there is at least one. */
export function isFastestYet(round: NumbersSummary, history: readonly NumbersSummary[]): boolean {
  const isHit = (other: NumbersSummary): boolean =>
    other.mode === round.mode && solvedUnaided(other) && standingOf(other) === 'counts';
  const earlier = history.filter((other) => other.finishedAt < round.finishedAt && isHit(other));
  return (
    TIMED_ALIKE.includes(round.mode) &&
    isHit(round) &&
    earlier.length > 0 &&
    earlier.every(({ elapsedMs }) => elapsedMs > round.elapsedMs)
  );
}

function median(values: number[]): number {
  const sorted = Float64Array.from(values).sort();
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

function extreme<Item>(
  items: readonly Item[],
  value: (item: Item) => number,
  better: (a: number, b: number) => number,
): number | undefined {
  return items.length === 0 ? undefined : items.map(value).reduce((a, b) => better(a, b));
}
