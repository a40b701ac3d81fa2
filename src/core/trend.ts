import type { Day } from './calendar.ts';

/** A run of consecutive rounds, summed up in one value. */
export type Point = { from: Day; to: Day; rounds: number; value: number };
export type Trend = { overall: number; points: Point[] };

/** Fewer than this make no chart. */
export const MIN_POINTS = 5;
const MAX_POINTS = 24;
/** Runs this long keep a share from leaping between none and all. */
const STEADY_RUN = 5;

/** Cuts the rounds into equal runs, few enough to read on a phone. More rounds never give fewer points. */
export function trend<Item extends { date: Day }>(
  items: readonly Item[],
  measure: (run: readonly Item[]) => number,
): Trend | undefined {
  if (items.length === 0) return undefined;
  const steadyRuns = Math.floor(items.length / STEADY_RUN);
  const runs = Math.min(items.length, MAX_POINTS, Math.max(MIN_POINTS, steadyRuns));
  const points = Array.from({ length: runs }, (_, index) => {
    const [start, end] = [index, index + 1].map((edge) => Math.floor((edge * items.length) / runs));
    const run = items.slice(start, end);
    return { from: run[0]?.date ?? '', to: run.at(-1)?.date ?? '', rounds: run.length, value: measure(run) };
  });
  return { overall: measure(items), points };
}
