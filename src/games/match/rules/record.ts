import * as v from 'valibot';
import { count, type Round, type Summary, whole } from '../../../core/round.ts';
import { LIMITS } from '../../../solver/limits.ts';
import { defineRoundFormat } from '../../../storage/round-formats.ts';
import { customSchema, dealFields, stepSchema } from '../../numbers/rules/record.ts';

export const MOST_PLAYERS = 40;
export const MOST_ROUNDS = 15;

export const termsSchema = v.object({
  rounds: whole(1, MOST_ROUNDS),
  /** The recipe and the clock. */
  custom: customSchema,
  /** Each right answer scores, not only the closest. */
  everyoneScores: v.boolean(),
});

const puzzleSchema = v.object({
  ...termsSchema.entries,
  players: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_PLAYERS)),
});

const dealSchema = v.object(dealFields);
const declared = v.nullable(whole(1, LIMITS.target));

/** A `player` is a place in the list of players. A mark for `all` is for everyone still to show that number. */
const moveSchema = v.variant('type', [
  v.object({ type: v.literal('deal'), deal: dealSchema, at: count }),
  v.object({ type: v.literal('declare'), player: count, value: declared, at: count }),
  stepSchema,
  v.object({ type: v.literal('mark'), right: v.boolean(), all: v.optional(v.boolean()), at: count }),
  v.object({ type: v.literal('unmark'), player: count, at: count }),
  v.object({
    type: v.picklist(['start', 'pause', 'stop', 'timeUp', 'close', 'reopen', 'undo', 'back', 'next', 'end']),
    at: count,
  }),
]);

const outcomeSchema = v.object({
  /** For each round that was scored: its large tiles, the most that it allowed, and each player's points. */
  rounds: v.array(v.object({ large: count, most: count, points: v.array(count) })),
});

export type MatchDeal = v.InferOutput<typeof dealSchema>;
export type MatchMove = v.InferOutput<typeof moveSchema>;
export type MatchOutcome = v.InferOutput<typeof outcomeSchema>;
export type Match = Round<'match', v.InferOutput<typeof puzzleSchema>, MatchMove, MatchOutcome>;
export type MatchSummary = Summary<Match>;

export const matchFormat = defineRoundFormat<Match>({
  game: 'match',
  version: 2,
  modes: ['match'],
  puzzle: puzzleSchema,
  move: moveSchema,
  outcome: outcomeSchema,
});
