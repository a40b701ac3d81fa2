import { type Signal, signal } from '@preact/signals-core';
import { today } from '../../../core/calendar.ts';
import { freshSeed } from '../../../core/random.ts';
import type { IdeaName } from '../../../solver/model/idea.ts';
import type { Player } from '../../../storage/player.ts';
import { nextOffer } from '../coach/practice.ts';
import { isNumbers } from '../rules/record.ts';
import type { RunNumbersJob } from './jobs.ts';
import { NumbersPlay } from './play.ts';

/** `idea` narrows the puzzles for this visit only, so that other misses return on the next. */
type Practice = { play: NumbersPlay; idea: Signal<IdeaName | undefined> };

/** Opens Practice: on the round under way, or on what is due. */
export function playPractice(player: Player, run: RunNumbersJob, firstIdea?: IdeaName): Practice {
  const idea = signal(firstIdea);
  const next = async (): Promise<void> => {
    const history = (await player.history.summaries()).filter(isNumbers);
    const offer = nextOffer(history, today(), idea.peek(), play.table.saved.all());
    if ('puzzle' in offer) await play.beginAfter(offer.puzzle, { mode: offer.mode, origin: 'repeat' });
    else
      await play.beginAfter(run('dealPuzzle', offer, freshSeed()), { mode: offer.mode, origin: 'practice' });
  };
  const play = new NumbersPlay(player, run, { place: 'practice', next });
  if (firstIdea && play.table.last()?.puzzle.idea !== firstIdea) play.use('newGame');
  else play.resume();
  return { play, idea };
}
