import { type Trend, trend } from '../../../core/trend.ts';
import { LARGE_COUNTS } from '../../../solver/dealing/recipe.ts';
import { IDEAS } from '../../../solver/model/idea.ts';
import { MODE_NAMES, type ModeName } from '../rules/modes.ts';
import { type NumbersSummary, solvedUnaided } from '../rules/record.ts';
import { type Aim, fits } from './aim.ts';
import { ratedRounds, replayRatings } from './rating.ts';
import { countedRounds, standingOf } from './standing.ts';

export type NumbersStatistics = {
  exactShare: Trend | undefined;
  /** Of exact hits, in seconds. */
  medianTime: Trend | undefined;
  rating: Trend | undefined;
  bestScore: number | undefined;
  fastest: { mode: ModeName; seconds: number }[];
  /** The weakest first. */
  byIdea: Success[];
  byLarge: Success[];
};

export type Success = { aim: Aim; solved: number; tried: number };

/** Custom's recipes differ too much for their times to be compared. */
const TIMED_ALIKE: readonly ModeName[] = MODE_NAMES.filter((mode) => mode !== 'custom');

/** The history runs oldest first. Only the rounds that count are measured. */
export function numbersStatistics(history: readonly NumbersSummary[]): NumbersStatistics {
  const counted = countedRounds(history);
  const solvable = counted.filter(({ puzzle }) => puzzle.bestDistance === 0);
  const hits = solvable.filter(({ result }) => result.ending === 'exact');
  const ratings = replayRatings(counted);
  const rated = ratedRounds(counted).map(({ date }, index) => ({
    date,
    points: ratings[index]?.points ?? 0,
  }));
  const classic = counted.filter(({ mode, result }) => mode === 'classic' && result.score > 0);
  const sixTiles = solvable.filter(({ mode }) => mode !== '24' && mode !== 'custom');
  const successAt = (aims: Aim[]): Success[] =>
    aims.flatMap((aim) => {
      const tried = sixTiles.filter(({ puzzle }) => fits(puzzle, aim));
      return tried.length > 0 ? { aim, tried: tried.length, solved: tried.filter(solvedUnaided).length } : [];
    });
  return {
    exactShare: trend(
      solvable,
      (run) => run.filter(({ result }) => result.ending === 'exact').length / run.length,
    ),
    medianTime: trend(hits, (run) => median(run.map(({ elapsedMs }) => elapsedMs / 1000))),
    rating: trend(rated, (run) => Math.round(run.at(-1)?.points ?? 0)),
    bestScore: extreme(classic, ({ result }) => result.score, Math.max),
    fastest: TIMED_ALIKE.flatMap((mode) => {
      const unaided = hits.filter((round) => round.mode === mode && solvedUnaided(round));
      const seconds = extreme(unaided, ({ elapsedMs }) => elapsedMs / 1000, Math.min);
      return seconds === undefined ? [] : { mode, seconds };
    }),
    byIdea: successAt(IDEAS.map((idea) => ({ idea }))).sort(
      (a, b) => a.solved / a.tried - b.solved / b.tried,
    ),
    byLarge: successAt(LARGE_COUNTS.map((large) => ({ large }))),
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
