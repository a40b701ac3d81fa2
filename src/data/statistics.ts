import type { Day } from '../core/calendar.ts';
import { isRated, replayRatings, wasTried } from '../games/numbers/coach/rating.ts';
import { MODE_NAMES, type ModeName } from '../games/numbers/rules/modes.ts';
import { isFirstAttempt, type NumbersSummary, solvedUnaided } from '../games/numbers/rules/record.ts';
import type { RecallSummary } from '../games/recall/rules/record.ts';
import type { IdeaName } from '../solver/model/idea.ts';
import { IDEAS } from '../solver/model/idea.ts';

/** A run of consecutive rounds, summed up in one value. */
export type Point = { from: Day; to: Day; rounds: number; value: number };
export type Trend = { overall: number; points: Point[] };

const MAX_POINTS = 24;

export type NumbersStatistics = {
  exactShare: Trend | undefined;
  /** Of exact hits, in seconds. */
  medianTime: Trend | undefined;
  rating: Trend | undefined;
  bestScore: number | undefined;
  fastest: { mode: ModeName; seconds: number }[];
  missedIdeas: { idea: IdeaName; missed: number; tried: number }[];
};

/** The history runs oldest first. A deal seen before says little of a player, and is left out. */
export function numbersStatistics(history: readonly NumbersSummary[]): NumbersStatistics {
  const firsts = history.filter(isFirstAttempt);
  const solvable = firsts.filter(({ puzzle }) => puzzle.bestDistance === 0);
  const hits = solvable.filter(({ result }) => result.ending === 'exact');
  const ratings = replayRatings(history);
  const rated = history
    .filter(isRated)
    .map(({ date }, index) => ({ date, points: ratings[index]?.points ?? 0 }));
  const classic = firsts.filter(({ mode, result }) => mode === 'classic' && result.score > 0);
  return {
    exactShare: trend(
      solvable,
      (run) => run.filter(({ result }) => result.ending === 'exact').length / run.length,
    ),
    medianTime: trend(hits, (run) => median(run.map(({ elapsedMs }) => elapsedMs / 1000))),
    rating: trend(rated, (run) => Math.round(run.at(-1)?.points ?? 0)),
    bestScore: extreme(classic, ({ result }) => result.score, Math.max),
    fastest: MODE_NAMES.flatMap((mode) => {
      const unaided = hits.filter((round) => round.mode === mode && solvedUnaided(round));
      const seconds = extreme(unaided, ({ elapsedMs }) => elapsedMs / 1000, Math.min);
      return seconds === undefined ? [] : { mode, seconds };
    }),
    missedIdeas: IDEAS.map((idea) => {
      const tried = solvable.filter((round) => round.puzzle.idea === idea && wasTried(round));
      return { idea, tried: tried.length, missed: tried.filter((round) => !solvedUnaided(round)).length };
    })
      .filter(({ missed }) => missed > 0)
      .sort((a, b) => b.missed - a.missed),
  };
}

/** The mean of each game's longest correct sequence. Games that were quit did not find their limit. */
export function recallLength(history: readonly RecallSummary[]): Trend | undefined {
  const whole = history.filter(({ result }) => result.ending !== 'quit');
  return trend(whole, (run) => run.reduce((sum, { result }) => sum + result.longest, 0) / run.length);
}

/** Cuts the rounds into equal runs, few enough to read on a phone. */
function trend<Item extends { date: Day }>(
  items: readonly Item[],
  measure: (run: readonly Item[]) => number,
): Trend | undefined {
  if (items.length === 0) return undefined;
  // Once there are enough, runs of five or more keep a share from leaping between none and all.
  const runs = items.length < 10 ? items.length : Math.min(MAX_POINTS, Math.floor(items.length / 5));
  const points = Array.from({ length: runs }, (_, index) => {
    const [start, end] = [index, index + 1].map((edge) => Math.floor((edge * items.length) / runs));
    const run = items.slice(start, end);
    return { from: run[0]?.date ?? '', to: run.at(-1)?.date ?? '', rounds: run.length, value: measure(run) };
  });
  return { overall: measure(items), points };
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
