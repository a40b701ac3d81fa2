import * as v from 'valibot';
import { today } from '../../../core/calendar.ts';
import { freshSeed } from '../../../core/random.ts';
import { isFinished } from '../../../core/round.ts';
import { IDEAS } from '../../../solver/model/idea.ts';
import type { Player } from '../../../storage/player.ts';
import { setting } from '../../../storage/settings.ts';
import { nextOffer } from '../coach/practice.ts';
import { isNumbers } from '../rules/record.ts';
import type { RunNumbersJob } from './jobs.ts';
import { NumbersPlay } from './play.ts';

export const IDEA_OPTIONS = ['any', ...IDEAS] as const;
export type IdeaOption = (typeof IDEA_OPTIONS)[number];
export const ideaSetting = setting('practice.idea', v.picklist(IDEA_OPTIONS), 'any');

/** Opens Practice: on the round under way, or on what is due. `linked` is an idea that a link asks for. */
export function playPractice(player: Player, run: RunNumbersJob, linked?: IdeaOption): NumbersPlay {
  const next = async (): Promise<void> => {
    const history = (await player.history.summaries()).filter(isNumbers);
    const chosen = player.settings.get(ideaSetting);
    const offer = nextOffer(history, today(), chosen === 'any' ? undefined : chosen, play.table.last());
    if ('puzzle' in offer) play.begin({ mode: offer.mode, puzzle: offer.puzzle, origin: 'repeat' });
    else
      play.begin({
        mode: offer.mode,
        puzzle: await run('dealPuzzle', offer, freshSeed()),
        origin: 'practice',
      });
  };
  const play = new NumbersPlay(player, run, { place: 'practice', next });
  const last = play.table.last();
  if (linked) player.settings.set(ideaSetting, linked);
  // Yesterday's result card is of no use; what is due today is.
  if (linked || (last && isFinished(last) && last.date !== today())) play.use('newGame');
  else play.resume();
  return play;
}
