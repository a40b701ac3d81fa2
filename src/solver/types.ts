import type { Operator, Step } from './arithmetic.ts';

/** `steps` can be played in order and end on `value`. There are none when `value` is one of the numbers. */
export type Solution = { value: number; distance: number; steps: Step[] };

export type Options = {
  /** Every number must be used, as in the 24 game. */
  useAll?: boolean;
  /** The operations allowed; all four by default. */
  ops?: readonly Operator[];
};

/** Both ends are included. */
export type Range = { min: number; max: number };
