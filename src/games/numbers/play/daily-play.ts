import { isFinished } from '../../../core/round.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import type { Player } from '../../../storage/player.ts';
import type { DailyPart, DailyTurns } from '../../game.ts';
import { type FinishedNumbers, numbersFormat } from '../rules/record.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { firstTryOf } from './met.ts';
import { NumbersPlay } from './play.ts';

/** Plays the daily's puzzles from this one on, each from where it stands. `backTo` is a round that was left for a lesson. */
export function playDaily(
  player: Player,
  run: RunNumbersJob,
  first: DailyPart,
  turns: DailyTurns,
  backTo?: string,
): NumbersPlay {
  const open = async (part: DailyPart | undefined): Promise<void> => {
    if (part?.game.format !== numbersFormat) return;
    const { daily, finished } = part;
    if (finished) return goBackTo(finished as FinishedNumbers);
    // Looked for after the wait, in which another tab may have begun it.
    const [puzzle] = await Promise.all([
      run('dailyPuzzle', daily.date, daily.part),
      player.history.summaries(),
    ]);
    const underWay = play.table.underWay(daily);
    if (underWay) play.table.open(underWay);
    else
      await play.opener.beginAfter(puzzle, {
        mode: puzzle.custom ? 'custom' : 'relaxed',
        origin: 'daily',
        daily,
      });
  };
  const goBackTo = (best: FinishedNumbers): void => {
    const saved = play.table.saved.all();
    const left = saved.find(({ id, puzzle }) => id === backTo && dealKey(puzzle) === dealKey(best.puzzle));
    const furtherTry = saved.find((round) => round.continues === firstTryOf(best) && !isFinished(round));
    play.table.open(left ?? furtherTry ?? best);
  };
  const play = new NumbersPlay(player, run, {
    shelf: 'daily',
    next: () => turns.advance().then(open),
    once: true,
  });
  play.turns.take(() => open(first));
  return play;
}
