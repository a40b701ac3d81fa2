import type { DailyTag } from '../../../core/round.ts';
import { bundledFaces } from '../../../pictures/faces.ts';
import type { Player } from '../../../storage/player.ts';
import type { DailyTurns } from '../../game.ts';
import { DAILY_PUZZLE } from './draw.ts';
import { RecallPlay } from './play.ts';

/** The daily's run: resumed if it is under way, else waiting for `start`. */
export function dailyRun(
  player: Player,
  daily: DailyTag,
  turns: DailyTurns,
  leave: () => void,
): { play: RecallPlay; start(): Promise<void> } {
  const play = new RecallPlay(player, { place: 'daily', facesOf: bundledFaces, leave });
  const resume = (): boolean => {
    const underWay = play.table.underWay(daily);
    if (underWay) play.open(underWay);
    return underWay !== undefined;
  };
  resume();
  return {
    play,
    async start() {
      const stillDue = (await turns.advance())?.daily.part === daily.part;
      if (stillDue && !resume())
        play.begin({ mode: 'classic', puzzle: DAILY_PUZZLE, origin: 'daily', daily });
    },
  };
}
