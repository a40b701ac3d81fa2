import type { Day } from './calendar.ts';

/** A run of consecutive rounds, summed up in one value. */
export type Point = { from: Day; to: Day; rounds: number; value: number };
export type Trend = { overall: number; points: Point[] };

const MAX_POINTS = 24;

/** Cuts the rounds into equal runs, few enough to read on a phone. */
export function trend<Item extends { date: Day }>(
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
