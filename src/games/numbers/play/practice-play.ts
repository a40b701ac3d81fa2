import { type Signal, signal } from '@preact/signals-core';
import { today } from '../../../core/calendar.ts';
import { freshSeed } from '../../../core/random.ts';
import type { Player } from '../../../storage/player.ts';
import type { Aim } from '../progress/aim.ts';
import { nextOffer } from '../progress/practice.ts';
import { isNumbers, type Puzzle } from '../rules/record.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { NumbersPlay } from './play.ts';

type Practice = {
  play: NumbersPlay;
  /** It narrows the puzzles for this visit only, so that other misses return on the next. */
  aim: Signal<Aim>;
  /** Which of a lesson's puzzles is being played, and how many it has. */
  lessonProgress: Signal<[number, number] | undefined>;
  /** Deals afresh for another aim, and leaves the lesson. */
  aimAt(aim: Aim): void;
};

/** Opens Practice: on a lesson's puzzles, on the round under way, or on what is due. */
export function playPractice(
  player: Player,
  run: RunNumbersJob,
  firstAim: Aim = {},
  lesson?: Promise<Puzzle[]>,
): Practice {
  const aim = signal(firstAim);
  const lessonProgress = signal<[number, number] | undefined>(undefined);
  let taught = 0;
  const next = async (): Promise<void> => {
    const puzzles = (await lesson) ?? [];
    const puzzle = puzzles[taught++];
    lessonProgress.value = puzzle && [taught, puzzles.length];
    if (puzzle) return play.beginAfter(puzzle, { mode: 'relaxed', origin: 'practice' });
    const history = (await player.history.summaries()).filter(isNumbers);
    const offer = nextOffer(history, today(), aim.peek(), play.table.saved.all());
    if ('puzzle' in offer) await play.beginAfter(offer.puzzle, { mode: offer.mode, origin: 'repeat' });
    else
      await play.beginAfter(run('dealPuzzle', offer, freshSeed()), { mode: offer.mode, origin: 'practice' });
  };
  const play = new NumbersPlay(player, run, { shelf: 'practice', next });
  play.open({ ...firstAim, fresh: lesson !== undefined });
  const aimAt = (chosen: Aim): void => {
    aim.value = chosen;
    taught = Number.POSITIVE_INFINITY;
    play.use('newGame');
  };
  return { play, aim, lessonProgress, aimAt };
}
