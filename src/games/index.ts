import * as v from 'valibot';
import { type Finished, isFinished, isNewer, type Round } from '../core/round.ts';
import { numbers } from './numbers/rules/index.ts';
import { recall } from './recall/rules/index.ts';

/** The registry: one line a game. */
const GAMES: Record<string, { schema: v.GenericSchema<Round> }> = {
  numbers,
  recall,
};

export function isRound(value: unknown): value is Round {
  const id = gameOf(value);
  const game = Object.hasOwn(GAMES, id) ? GAMES[id] : undefined;
  return game !== undefined && v.is(game.schema, value);
}

export function isFinishedRound(value: unknown): value is Finished<Round> {
  return isRound(value) && isFinished(value);
}

/** Why a stored value is not a round that this release can open. */
export function whyUnread(value: unknown): 'newer' | 'damaged' {
  return isNewer(value) ? 'newer' : 'damaged';
}

function gameOf(value: unknown): string {
  return typeof value === 'object' && value !== null && 'game' in value ? String(value.game) : '';
}
