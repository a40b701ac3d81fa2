// A further try at a miss, from where the player stood.
import { localDay, today } from '../../../core/calendar.ts';
import type { Setup } from '../../../core/round.ts';
import type { Player } from '../../../storage/player.ts';
import { type FinishedNumbers, type Move, type NumbersRound, withNoClock } from '../rules/record.ts';
import { firstTryOf, wasAnswerShown } from './met.ts';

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

/** Whether a further try could still earn a daily puzzle's stars. */
export function canEarnStars(player: Player, round: FinishedNumbers): boolean {
  return isOnItsDay(round) && canBeMended(round) && !round.shownOn && !wasAnswerShown(player, round);
}

/** It takes over the steps, and the hints, which would otherwise come free. */
export function furtherTry(round: FinishedNumbers): { setup: Setup<NumbersRound>; moves: Move[] } {
  const { moves } = round;
  const daily = isOnItsDay(round) && round.daily;
  const setup = {
    ...withNoClock(round),
    origin: 'retry' as const,
    continues: firstTryOf(round),
    ...(daily && { daily }),
  };
  return { setup, moves: moves.slice(0, -1).map((move) => ({ ...move, at: 0 })) };
}

/** A daily puzzle, on the day on which it was played. */
function isOnItsDay({ daily, finishedAt }: FinishedNumbers): boolean {
  return daily !== undefined && localDay(finishedAt) === today();
}
