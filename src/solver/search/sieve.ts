import { hash, type Span } from './row.ts';

/** A hash table of values, with a place for each hash under the mask. An empty place holds 0. */
export type Sieve = { places: Float64Array; mask: number };

/** A sparse sieve is quicker and forgets less, which pays for as long as it fits the shared one. */
const PLACES_PER_VALUE = 4;

const SHARED_LENGTH = 1 << 14;
let shared: Float64Array | undefined;

/** One with more than `count` places. It spoils the one before. */
export function emptySieve(count: number): Sieve {
  const mask = -1 >>> Math.clz32(Math.max(count, Math.min(PLACES_PER_VALUE * count, SHARED_LENGTH - 1), 1));
  shared ??= new Float64Array(SHARED_LENGTH);
  return { places: mask < SHARED_LENGTH ? shared.fill(0, 0, mask + 1) : new Float64Array(mask + 1), mask };
}

/** Keeps the latest value with each hash. What it forgets costs time, but never an answer. */
export function remember(values: Float64Array, { start, end }: Span, { places, mask }: Sieve): void {
  for (let index = start; index < end; index++) places[hash(values[index]!, mask)] = values[index]!;
}

/**
 * Closes up a span over its unsafe integers and the values that the sieve has seen, and returns its new end.
 * Unless it is `thorough`, a few repeats slip through.
 */
export function sift(
  values: Float64Array,
  { start, end }: Span,
  { places, mask }: Sieve,
  thorough: boolean,
): number {
  let kept = start;
  for (let index = start; index < end; index++) {
    const value = values[index]!;
    if (value > Number.MAX_SAFE_INTEGER) continue;
    let place = hash(value, mask);
    // Of the two factors, one is 0 at an empty place and the other at the value's own.
    if (thorough) while (places[place]! * (places[place]! - value) !== 0) place = (place + 1) & mask;
    values[kept] = value;
    kept += +(places[place] !== value);
    places[place] = value;
  }
  return kept;
}
