import * as v from 'valibot';
import { count, type Finished, type Round, type Summary } from '../../../core/round.ts';
import { defineRoundFormat } from '../../../storage/round-formats.ts';

/** A sitting holds only people's ids, so a rename loses nothing, and no name or typed text reaches the history. */
const person = v.string();

/** Who is to be asked for, and who is to be met, each in order. */
const puzzleSchema = v.object({
  set: v.string(),
  due: v.array(person),
  fresh: v.array(person),
  /** Where a clock has been wrong: the time of an earlier sitting that seemed to be later than this one. */
  after: v.optional(count),
});

const moveSchema = v.variant('type', [
  v.object({ type: v.picklist(['meet', 'reveal']), person, at: count }),
  v.object({
    type: v.picklist(['choose', 'recall']),
    person,
    right: v.boolean(),
    takenFor: v.optional(person),
    at: count,
  }),
  v.object({ type: v.literal('end'), at: count }),
]);

const outcomeSchema = v.object({
  /** `answers` has each miss, and each name recalled. A right choice proves too little to be among them. */
  people: v.array(v.object({ id: person, cards: count, answers: v.array(v.boolean()) })),
  /** Each time that one was taken for another: [asked for, given]. */
  confused: v.array(v.tuple([person, person])),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type Sitting = Round<'learn', Puzzle, Move, Outcome>;
export type FinishedSitting = Finished<Sitting>;
export type SittingSummary = Summary<Sitting>;

export const namesFormat = defineRoundFormat<Sitting>({
  game: 'names',
  version: 2,
  modes: ['learn'],
  puzzle: puzzleSchema,
  move: moveSchema,
  outcome: outcomeSchema,
});

export function isSitting(round: Summary): round is SittingSummary {
  return round.game === 'names';
}

/** Of the people who were asked for again: how many, and how many were named at the first try. */
export function firstTries({ puzzle, result }: SittingSummary): { asked: number; right: number } {
  const tries = result.people.flatMap(({ id, answers }) =>
    puzzle.due.includes(id) ? (answers[0] ?? []) : [],
  );
  return { asked: tries.length, right: tries.filter(Boolean).length };
}
