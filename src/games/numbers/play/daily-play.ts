import type { Player } from '../../../storage/player.ts';
import type { DailyPart, DailyTurns } from '../../game.ts';
import { type FinishedNumbers, numbersFormat } from '../rules/record.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { NumbersPlay } from './play.ts';

/** Plays the daily's puzzles from this one on, each from where it stands. */
export function playDaily(
  player: Player,
  run: RunNumbersJob,
  first: DailyPart,
  turns: DailyTurns,
): NumbersPlay {
  const open = async (part: DailyPart | undefined): Promise<void> => {
    if (part?.game.format !== numbersFormat) return;
    const { daily, index, finished } = part;
    if (finished) return play.table.open(finished as FinishedNumbers);
    // Looked for after the wait, in which another tab may have begun it.
    const [puzzle] = await Promise.all([run('dailyPuzzle', daily.date, index), player.history.summaries()]);
    const underWay = play.table.underWay(daily);
    if (underWay) play.table.open(underWay);
    else await play.beginAfter(puzzle, { mode: 'relaxed', origin: 'daily', daily });
  };
  const play = new NumbersPlay(player, run, {
    shelf: 'daily',
    next: () => turns.advance().then(open),
    once: true,
  });
  play.turns.take(() => open(first));
  return play;
}
