import type { Round } from '../core/round.ts';
import { DAMAGED, type Format, fieldOf, isMarkedLater, type Reading, UNKNOWN } from './format.ts';

/** How one game's rounds are stored. */
export type RoundFormat<R extends Round = Round> = Pick<Format<R>, 'version' | 'read'> & {
  game: string;
  modes: readonly string[];
};

/** A round of a game or a mode that none of the formats has is unknown, not damaged. */
export function readRound<R extends Round>(formats: readonly RoundFormat<R>[], stored: unknown): Reading<R> {
  const [game, mode] = [fieldOf(stored, 'game'), fieldOf(stored, 'mode')];
  if (typeof game !== 'string') return isMarkedLater(stored) ? UNKNOWN : DAMAGED;
  const format = formats.find((known) => known.game === game);
  if (!format || (typeof mode === 'string' && !format.modes.includes(mode))) return UNKNOWN;
  return format.read(stored);
}
