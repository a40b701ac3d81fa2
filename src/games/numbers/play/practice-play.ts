import { type Signal, signal } from '@preact/signals-core';
import { today } from '../../../core/calendar.ts';
import { freshSeed } from '../../../core/random.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import type { Player } from '../../../storage/player.ts';
import type { Aim } from '../progress/aim.ts';
import { duePuzzles, nextOffer } from '../progress/practice.ts';
import { isNumbers, type Puzzle } from '../rules/record.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { NumbersPlay } from './play.ts';
import { youngPreset } from './settings.ts';

/** `aim` narrows the puzzles for this visit only, so that other misses return on the next. */
type Practice = { play: NumbersPlay; aim: Signal<Aim>; aimAt(aim: Aim): void };

/** Opens Practice: on the round under way, on what is due, or on a new puzzle. */
export function playPractice(player: Player, run: RunNumbersJob, asked: Aim, backTo?: string): Practice {
  const isAimed = asked.idea !== undefined || asked.large !== undefined;
  const aim = signal(isAimed ? asked : { preset: youngPreset(player.settings) });
  const next = async (): Promise<void> => {
    const history = (await player.history.summaries()).filter(isNumbers);
    const offer = nextOffer(history, today(), aim.peek(), play.table.saved.all());
    const { mode } = offer;
    if ('puzzle' in offer) await play.opener.beginAfter(offer.puzzle, { mode, origin: 'repeat' });
    else await play.opener.beginAfter(run('dealPuzzle', offer, freshSeed()), { mode, origin: 'practice' });
  };
  const play = new NumbersPlay(player, run, { shelf: 'practice', next });
  play.open({ ...aim.peek(), backTo });
  const aimAt = (chosen: Aim): void => {
    aim.value = chosen;
    play.use('newGame');
  };
  return { play, aim, aimAt };
}

/** Offers each puzzle that is due once, and then calls `onDone`. */
export function playDue(
  player: Player,
  run: RunNumbersJob,
  onDone: () => void,
  backTo?: string,
): NumbersPlay {
  const offered = new Set<string>();
  const next = async (): Promise<void> => {
    const last = play.table.current.peek()?.round;
    if (last) offered.add(dealKey(last.puzzle));
    const history = (await player.history.summaries()).filter(isNumbers);
    const due = duePuzzles(history, today(), { preset: youngPreset(player.settings) });
    const missed = due.find(({ puzzle }) => !offered.has(dealKey(puzzle)));
    if (missed) await play.opener.beginAfter(missed.puzzle, { mode: missed.mode, origin: 'repeat' });
    else onDone();
  };
  const play = new NumbersPlay(player, run, { shelf: 'due', next, once: true });
  play.open({ backTo });
  return play;
}

/** Plays a lesson's puzzles in turn, each from where it stands. `at` counts them from 0, and goes past the last. */
export function playLesson(
  player: Player,
  run: RunNumbersJob,
  puzzles: Promise<Puzzle[]>,
  at: Signal<number>,
): NumbersPlay {
  const open = async (index: number): Promise<void> => {
    const puzzle = (await puzzles)[index];
    const known = puzzle && play.table.saved.all().find((round) => dealKey(round.puzzle) === dealKey(puzzle));
    if (known) play.table.open(known);
    else if (puzzle) await play.opener.beginAfter(puzzle, { mode: 'relaxed', origin: 'practice' });
    at.value = index;
  };
  const play = new NumbersPlay(player, run, { shelf: 'lesson', next: () => open(at.peek() + 1), once: true });
  play.turns.take(() => open(at.peek()));
  return play;
}
