import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import { type Level, levelOf } from '../../../solver/dealing/levels.ts';
import { canonical } from '../../../storage/format.ts';
import { type Aim, fits } from '../progress/aim.ts';
import type { Custom, ModeName } from '../rules/modes.ts';
import type { NumbersRound } from '../rules/record.ts';

/** What an address, a command line or Practice asks for. Whatever it leaves out may be anything. */
export type Request = Aim & {
  /** It comes with a `mode`. */
  deal?: Deal;
  mode?: ModeName;
  custom?: Custom;
  level?: Level;
  origin?: 'link' | 'solver';
  /** No round that was left will do. */
  fresh?: boolean;
  /** A new round is of the player's usual game, and not of the last round's, if no mode is asked for. */
  asUsual?: boolean;
  /** The id of a finished round to go back to. */
  backTo?: string;
};

export function answers({ mode, puzzle }: NumbersRound, request: Request): boolean {
  const { deal, custom, level } = request;
  return (
    (request.mode ?? mode) === mode &&
    (!deal || dealKey(deal) === dealKey(puzzle)) &&
    (!custom || canonical(custom) === canonical(puzzle.custom)) &&
    (!level || level === levelOf(puzzle.difficulty)) &&
    fits(puzzle, request)
  );
}
