import * as v from 'valibot';
import { count, day, ORIGINS, type Round, timestamp } from '../core/round.ts';
import {
  DAMAGED,
  defineFormat,
  type Format,
  fieldOf,
  isMarkedLater,
  type Reading,
  UNKNOWN,
} from './format.ts';

/** How one game's rounds are stored. */
export type RoundFormat<R extends Round = Round> = Pick<Format<R>, 'version' | 'read'> & {
  game: string;
  modes: readonly string[];
};

type Definition<R extends Round> = Pick<Parameters<typeof defineFormat>[0], 'version' | 'upgrade'> & {
  game: string;
  modes: readonly R['mode'][];
  puzzle: v.GenericSchema<R['puzzle']>;
  move: v.GenericSchema<R['moves'][number]>;
  outcome: v.GenericSchema<R['result']>;
  ownFields?: v.ObjectEntries;
};

export function defineRoundFormat<R extends Round>(definition: Definition<R>): RoundFormat<R> {
  const { game, modes, puzzle, move, outcome, ownFields, ...versions } = definition;
  const schema: v.GenericSchema = v.object({
    id: v.pipe(v.string(), v.nonEmpty()),
    game: v.literal(game),
    mode: v.picklist(modes),
    origin: v.picklist(ORIGINS),
    daily: v.optional(v.object({ date: day, part: count })),
    startedAt: timestamp,
    date: day,
    elapsedMs: count,
    puzzle,
    moves: v.array(move),
    finishedAt: v.optional(timestamp),
    playerName: v.optional(v.string()),
    result: v.optional(outcome),
    ...ownFields,
  });
  return { game, modes, ...defineFormat({ ...versions, schema: schema as v.GenericSchema<R> }) };
}

/** A round of a game or a mode that none of the formats has is unknown, not damaged. */
export function readRound<R extends Round>(formats: readonly RoundFormat<R>[], stored: unknown): Reading<R> {
  const [game, mode] = [fieldOf(stored, 'game'), fieldOf(stored, 'mode')];
  if (typeof game !== 'string') return isMarkedLater(stored) ? UNKNOWN : DAMAGED;
  const format = formats.find((known) => known.game === game);
  if (!format || (typeof mode === 'string' && !format.modes.includes(mode))) return UNKNOWN;
  return format.read(stored);
}
