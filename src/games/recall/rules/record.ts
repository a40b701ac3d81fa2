import * as v from 'valibot';
import { count, type Finished, type Round, type Summary, whole } from '../../../core/round.ts';
import { defineRoundFormat } from '../../../storage/round-formats.ts';

export const MODE_NAMES = ['classic', 'backward', 'span'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const INTERVAL_MS = { min: 200, max: 10_000, usual: 3000 };
export const intervalSchema = whole(INTERVAL_MS.min, INTERVAL_MS.max);

const puzzleSchema = v.object({
  set: v.string(),
  intervalMs: intervalSchema,
  /** With it, a face is a person, and any picture of them is right. Without, it is an emoji or one picture. */
  people: v.optional(v.object({ named: v.boolean(), faceOnly: v.boolean() })),
});

const moveSchema = v.variant('type', [
  /** A second sequence before `submit` starts that round over. */
  v.object({ type: v.literal('sequence'), faces: v.array(v.string()), at: count }),
  v.object({ type: v.literal('pick'), face: v.string(), at: count }),
  v.object({ type: v.literal('remove'), index: count, at: count }),
  v.object({ type: v.picklist(['shown', 'submit', 'quit']), at: count }),
]);

const outcomeSchema = v.object({
  ending: v.picklist(['missed', 'completed', 'quit']),
  /** The round in which the game ended. */
  reached: count,
  cleared: count,
  /** The longest sequence given back correctly. */
  longest: count,
  /** Each time that one face was given for another: [shown, given]. */
  confused: v.array(v.tuple([v.string(), v.string()])),
  span: v.optional(v.object({ estimate: v.number(), margin: v.number() })),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type RecallRound = Round<ModeName, Puzzle, Move, Outcome>;
export type FinishedRecall = Finished<RecallRound>;
export type RecallSummary = Summary<RecallRound>;

export const recallFormat = defineRoundFormat<RecallRound>({
  game: 'recall',
  version: 2,
  upgrade: (older) => older,
  modes: MODE_NAMES,
  puzzle: puzzleSchema,
  move: moveSchema,
  outcome: outcomeSchema,
});

export function isRecall(round: Summary): round is RecallSummary {
  return round.game === 'recall';
}
