// A further try at a miss, from where the player stood.
import { localDay, today } from '../../../core/calendar.ts';
import type { Setup } from '../../../core/round.ts';
import type { Player } from '../../../storage/player.ts';
import { type FinishedNumbers, type Move, type NumbersRound, withNoClock } from '../rules/record.ts';
import { MAX_STARS } from '../rules/score.ts';
import { firstTryOf, wasAnswerShown, wasHintShown } from './met.ts';

/** Classic and Countdown are over when they are over. */
export function canBeMended({ mode, puzzle, result }: NumbersRound): boolean {
  if (!result || result.ending === 'reveal' || mode === 'classic' || mode === 'countdown') return false;
  return result.distance === null || result.distance > puzzle.bestDistance;
}

/** Whether a round's end shows its solution unasked. With no steps made, too, the player may want another go unspoiled. */
export function showsAnswer(round: NumbersRound): boolean {
  const { result } = round;
  if (!result || canBeMended(round)) return false;
  return result.steps > 0 || result.declared !== undefined || result.ending === 'reveal';
}

/** Whether a further try at a daily puzzle would still be for its stars. */
export function isStillOpen(player: Player, round: FinishedNumbers): boolean {
  return isOnItsDay(round) && canBeMended(round) && !round.shownOn && !wasAnswerShown(player, round);
}

/** The same, and it could earn more than this try did. */
export function canEarnStars(player: Player, round: FinishedNumbers): boolean {
  return isStillOpen(player, round) && round.result.score < MAX_STARS - Number(wasHintShown(player, round));
}

/** It takes over the steps, and the hints of every try before it, which would otherwise come free. */
export function furtherTry(
  player: Player,
  round: FinishedNumbers,
): { setup: Setup<NumbersRound>; moves: Move[] } {
  const daily = isOnItsDay(round) && round.daily;
  const setup = {
    ...withNoClock(round),
    origin: 'retry' as const,
    continues: firstTryOf(round),
    ...(daily && { daily }),
  };
  const owed: Move[] =
    round.result.hints === 0 && wasHintShown(player, round) ? [{ type: 'hint', at: 0 }] : [];
  return { setup, moves: [...owed, ...round.moves.slice(0, -1).map((move) => ({ ...move, at: 0 }))] };
}

/** A daily puzzle, on the day on which it was played. */
function isOnItsDay({ daily, finishedAt }: FinishedNumbers): boolean {
  return daily !== undefined && localDay(finishedAt) === today();
}
