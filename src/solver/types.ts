import type { Operator, Step } from './arithmetic.ts';

/** `steps` can be played in order and end on `value`. There are none when `value` is one of the numbers. */
export type Solution<Value = number> = { value: Value; distance: Value; steps: Step<Value>[] };

export type Options = {
  /** Every number must be used, as in the 24 game. */
  useAll?: boolean;
  /** The operations allowed; all four by default. */
  ops?: readonly Operator[];
  /** A step may give a fraction or zero, and in an answer that is checked a negative too. */
  fractions?: boolean;
};

/** The options of a call whose values may be strings. */
export type FractionOptions = Options & { fractions: boolean };

/** Both ends are included. */
export type Range = { min: number; max: number };
