import * as v from 'valibot';
import type { Day } from '../../../core/calendar.ts';
import { count, day, type Finished, type Round, roundFields, type Summary } from '../../../core/round.ts';
import { OPERATORS } from '../../../solver/arithmetic.ts';
import { LIMITS } from '../../../solver/limits.ts';
import { IDEAS } from '../../../solver/model/idea.ts';
import { defineFormat } from '../../../storage/format.ts';
import type { RoundFormat } from '../../../storage/round-formats.ts';
import { MODE_NAMES, type ModeName } from './modes.ts';

export const TILE_COUNT = { min: 2, max: 6 };

const positive = v.pipe(count, v.minValue(1));
/** Beyond the solver's limits, a round could not be reviewed. */
const upTo = (limit: number) => v.pipe(positive, v.maxValue(limit));

const puzzleSchema = v.object({
  tiles: v.pipe(v.array(upTo(LIMITS.number)), v.minLength(TILE_COUNT.min), v.maxLength(TILE_COUNT.max)),
  target: upTo(LIMITS.target),
  /** How near the tiles can come: 0 when there is an exact solution. */
  bestDistance: count,
  /** The fewest steps that come that near. */
  par: count,
  difficulty: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  /** The idea behind the most natural solution. */
  idea: v.optional(v.picklist(IDEAS)),
});

const moveSchema = v.variant('type', [
  /** `first` and `second` are slots, in the order picked. */
  v.object({ type: v.literal('step'), first: count, op: v.picklist(OPERATORS), second: count, at: count }),
  v.object({ type: v.picklist(['undo', 'hint', 'accept', 'reveal', 'timeUp']), at: count }),
]);

const outcomeSchema = v.object({
  ending: v.picklist(['exact', 'accept', 'reveal', 'timeUp']),
  /** The closest number that a standing step made, if any did. */
  value: v.nullable(positive),
  distance: v.nullable(count),
  steps: count,
  hints: count,
  /** Points, stars, or 1 for solved, as the mode has it. */
  score: count,
  /** Set if time ran out after every step was taken back, which is not the same as an untouched board. */
  undone: v.optional(v.boolean()),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type NumbersRound = Round<ModeName, Puzzle, Move, Outcome> & {
  /** The last day on which the app had shown its answer before it ended, if it had. */
  shownOn?: Day;
};
export type FinishedNumbers = Finished<NumbersRound>;
export type NumbersSummary = Summary<NumbersRound>;

const schema: v.GenericSchema<NumbersRound> = v.object({
  ...roundFields,
  game: v.literal('numbers'),
  mode: v.picklist(MODE_NAMES),
  puzzle: puzzleSchema,
  moves: v.array(moveSchema),
  result: v.optional(outcomeSchema),
  shownOn: v.optional(day),
});

export const numbersFormat: RoundFormat<NumbersRound> = {
  game: 'numbers',
  modes: MODE_NAMES,
  ...defineFormat({ version: 1, schema }),
};

export function isNumbers(round: Summary): round is NumbersSummary {
  return round.game === 'numbers';
}

export function solvedUnaided({ result }: NumbersSummary): boolean {
  return result.ending === 'exact' && result.hints === 0;
}
