import * as v from 'valibot';
import type { Day } from '../../../core/calendar.ts';
import { count, day, type Finished, type Round, type Summary, whole } from '../../../core/round.ts';
import { OPERATORS } from '../../../solver/arithmetic.ts';
import { LEVELS } from '../../../solver/dealing/levels.ts';
import { countLarge, MAX_LARGE, PRESET_NAMES, TILE_COUNT } from '../../../solver/dealing/recipe.ts';
import { LIMITS } from '../../../solver/limits.ts';
import { IDEAS } from '../../../solver/model/idea-names.ts';
import { fieldOf } from '../../../storage/format.ts';
import { defineRoundFormat } from '../../../storage/round-formats.ts';
import { type Custom, MODE_NAMES, type ModeName } from './modes.ts';

const positive = whole(1);
/** Beyond the solver's limits, a round could not be reviewed. */
const upTo = (limit: number) => whole(1, limit);

const rangeUpTo = (limit: number) =>
  v.pipe(
    v.object({ min: upTo(limit), max: upTo(limit) }),
    v.check(({ min, max }) => min <= max),
  );

const recipeSchema = v.pipe(
  v.object({
    preset: v.picklist(PRESET_NAMES),
    tiles: whole(TILE_COUNT.min, TILE_COUNT.max),
    large: v.optional(count),
    small: rangeUpTo(LIMITS.number),
    target: rangeUpTo(LIMITS.target),
    ops: v.pipe(v.array(v.picklist(OPERATORS)), v.nonEmpty(), v.readonly()),
    useAll: v.boolean(),
    level: v.optional(v.picklist(LEVELS)),
  }),
  v.check(({ large = 0, tiles }) => large <= Math.min(MAX_LARGE, tiles)),
);

export const customSchema = v.object({
  recipe: recipeSchema,
  seconds: v.optional(positive),
}) as v.GenericSchema<Custom>;

export const dealFields = {
  tiles: v.pipe(v.array(upTo(LIMITS.number)), v.minLength(TILE_COUNT.min), v.maxLength(TILE_COUNT.max)),
  target: upTo(LIMITS.target),
  /** How near the tiles can come: 0 when there is an exact solution. */
  bestDistance: count,
};

/** `first` and `second` are slots, in the order picked. */
export const stepSchema = v.object({
  type: v.literal('step'),
  first: count,
  op: v.picklist(OPERATORS),
  second: count,
  at: count,
});

const puzzleSchema = v.object({
  ...dealFields,
  /** The fewest steps that come that near. */
  par: count,
  difficulty: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  /** The idea behind the most natural solution. */
  idea: v.optional(v.picklist(IDEAS)),
  custom: v.optional(customSchema),
  /** How near earns two stars, and one, where the targets are too small for the usual distances. */
  starsWithin: v.optional(v.tuple([count, count])),
});

const moveSchema = v.union([
  stepSchema,
  v.object({ type: v.literal('declare'), value: upTo(LIMITS.target), at: count }),
  v.object({ type: v.picklist(['undo', 'hint', 'accept', 'reveal', 'timeUp']), at: count }),
]);

const outcomeSchema = v.object({
  ending: v.picklist(['exact', 'accept', 'reveal', 'timeUp']),
  /** The closest number that a standing step made, if any did. After a declaration, that number or nothing. */
  value: v.nullable(positive),
  distance: v.nullable(count),
  steps: count,
  hints: count,
  /** Points, stars, or 1 for solved, as the mode has it. */
  score: count,
  /** Set if time ran out after every step was taken back, which is not the same as an untouched board. */
  undone: v.optional(v.boolean()),
  declared: v.optional(positive),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type NumbersRound = Round<ModeName, Puzzle, Move, Outcome> & {
  /** The last day on which the app had shown its answer before it ended, if it had. */
  shownOn?: Day;
  /** In a further try at a miss, the id of the first. It has that round's hints. */
  continues?: string;
};
export type FinishedNumbers = Finished<NumbersRound>;
export type NumbersSummary = Summary<NumbersRound>;

export const numbersFormat = defineRoundFormat<NumbersRound>({
  game: 'numbers',
  version: 4,
  modes: MODE_NAMES,
  puzzle: puzzleSchema,
  move: moveSchema,
  outcome: outcomeSchema,
  ownFields: { shownOn: v.optional(day), continues: v.optional(v.string()) },
  upgrade: withOneIdea,
});

/** Versions 1 and 2 kept most ideas under `laterIdea`. */
function withOneIdea(round: object): object {
  const older = fieldOf(round, 'puzzle');
  if (!fieldOf(older, 'laterIdea')) return round;
  const { laterIdea, ...puzzle } = older as Record<string, unknown>;
  return { ...round, puzzle: { ...puzzle, idea: laterIdea } };
}

/** Undefined unless the deal has six tiles. */
export function largeIn({ tiles }: Puzzle): number | undefined {
  return tiles.length === 6 ? countLarge(tiles) : undefined;
}

export function isNumbers(round: Summary): round is NumbersSummary {
  return round.game === 'numbers';
}

export function solvedUnaided({ result }: NumbersSummary): boolean {
  return result.ending === 'exact' && result.hints === 0;
}

/** The same puzzle, in a mode that has no clock. */
export function withNoClock({ mode, puzzle }: NumbersSummary): Pick<NumbersRound, 'mode' | 'puzzle'> {
  if (puzzle.custom) return { mode, puzzle: { ...puzzle, custom: { recipe: puzzle.custom.recipe } } };
  return { mode: mode === '24' ? mode : 'relaxed', puzzle };
}
