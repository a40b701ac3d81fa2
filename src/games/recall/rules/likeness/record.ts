import * as v from 'valibot';
import { count, type Finished, type Round, type Summary, whole } from '../../../../core/round.ts';
import { lookSchema } from '../../../../people/drawn/look.ts';
import { MEASURES, whoSchema } from '../../../../people/drawn/who.ts';
import { defineRoundFormat } from '../../../../storage/round-formats.ts';
import { intervalSchema } from '../record.ts';

export const TRIALS = 20;
export const CHOICES = 4;
export const TOP_LEVEL = 10;

const place = whole(0, CHOICES - 1);

const lineupSchema = v.object({
  choices: v.pipe(v.array(v.object({ who: whoSchema, look: lookSchema })), v.length(CHOICES)),
  /** Which of them was on show, and in what look. */
  answer: place,
  shownIn: lookSchema,
});

const moveSchema = v.variant('type', [
  /** A second lineup before `shown` starts that trial over. */
  v.object({ type: v.literal('lineup'), lineup: lineupSchema, at: count }),
  v.object({ type: v.literal('pick'), place, at: count }),
  v.object({ type: v.picklist(['shown', 'next', 'quit']), at: count }),
]);

const byMeasure = v.pipe(v.array(count), v.length(MEASURES.length));

const outcomeSchema = v.object({
  trials: count,
  right: count,
  /** None if the game was quit. */
  level: v.optional(v.object({ estimate: whole(1, TOP_LEVEL), margin: count })),
  /** For each measure: the trials in which the four differed in it, and those in which the one picked had it wrong. */
  varied: byMeasure,
  overlooked: byMeasure,
});

export type Lineup = v.InferOutput<typeof lineupSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type LikenessRound = Round<'likeness', { intervalMs: number }, Move, Outcome>;
export type FinishedLikeness = Finished<LikenessRound>;
export type LikenessSummary = Summary<LikenessRound>;

export const likenessFormat = defineRoundFormat<LikenessRound>({
  game: 'likeness',
  version: 1,
  modes: ['likeness'],
  puzzle: v.object({ intervalMs: intervalSchema }),
  move: moveSchema,
  outcome: outcomeSchema,
});

export function isLikeness(round: Summary): round is LikenessSummary {
  return round.game === 'likeness';
}
