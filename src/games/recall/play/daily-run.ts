import { bundledFaces } from '../../../people/faces.ts';
import type { Player } from '../../../storage/player.ts';
import type { DailyPart, DailyTurns } from '../../game.ts';
import type { FinishedRecall } from '../rules/record.ts';
import { DAILY_PUZZLE } from './draw.ts';
import { RecallPlay } from './play.ts';

/** The daily's run: shown if it is over, resumed if it is under way, else waiting for `start`. */
export function dailyRun(
  player: Player,
  { daily, finished }: DailyPart,
  turns: DailyTurns,
  leave: () => void,
): { play: RecallPlay; start(): Promise<void> } {
  const play = new RecallPlay(player, { shelf: 'daily', facesOf: bundledFaces, leave });
  const resume = (): boolean => {
    const underWay = play.table.underWay(daily);
    if (underWay) play.open(underWay);
    return underWay !== undefined;
  };
  if (finished) play.open(finished as FinishedRecall);
  else resume();
  return {
    play,
    async start() {
      // Another tab may have played it meanwhile.
      const played = (await turns.open(daily.part))?.finished;
      if (played) await turns.advance();
      else if (!resume()) play.begin({ mode: 'classic', puzzle: DAILY_PUZZLE, origin: 'daily', daily });
    },
  };
}
