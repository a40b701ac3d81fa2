// Who somebody is: all that stays the same from one picture of them to the next.
import * as v from 'valibot';
import { whole } from '../../core/round.ts';

/** Rounds store measures in this order. A unit of any of them changes a portrait about equally. */
export const MEASURES = [
  'headWidth',
  'jaw',
  'chin',
  'eyeSize',
  'eyeSpacing',
  'eyeHeight',
  'eyeTilt',
  'brows',
  'noseLength',
  'noseWidth',
  'mouthWidth',
  'lips',
  'ears',
] as const;
export type Measure = (typeof MEASURES)[number];
export type Measures = Record<Measure, number>;

/** Nobody is further than this from the average in any measure, beyond which they would be a caricature. */
export const EXTREME = 2.5;
export const SKIN_TONES = 8;

export const whoSchema = v.object({
  skin: whole(0, SKIN_TONES - 1),
  measures: v.pipe(
    v.array(v.pipe(v.number(), v.minValue(-EXTREME), v.maxValue(EXTREME))),
    v.length(MEASURES.length),
  ),
});
export type Who = v.InferOutput<typeof whoSchema>;

export function measuresOf({ measures }: Who): Measures {
  return Object.fromEntries(MEASURES.map((measure, index) => [measure, measures[index]])) as Measures;
}

/** `by` is how much more of it the second person has. */
export type Difference = { measure: Measure; by: number };

/** The biggest first. */
export function differences(first: Who, second: Who): Difference[] {
  const [from, to] = [measuresOf(first), measuresOf(second)];
  return MEASURES.map((measure) => ({ measure, by: to[measure] - from[measure] }))
    .filter(({ by }) => by !== 0)
    .sort((a, b) => Math.abs(b.by) - Math.abs(a.by));
}
