import type { Day } from '../../core/calendar.ts';
import type { RunJob } from '../../core/jobs.ts';
import { findHint } from './coach/hint.ts';
import { reviewRound } from './coach/review.ts';
import { dailyDeal } from './daily.ts';
import { analyse, dealPuzzle } from './deal.ts';
import type { Puzzle } from './record.ts';
import { difficulties } from './solver/difficulty.ts';
import { reachable } from './solver/reachable.ts';
import { solutions } from './solver/solutions.ts';
import { solve } from './solver/solve.ts';

/** Every search that the game needs. The browser runs them in a worker. */
export const numbersJobs = {
  dealPuzzle,
  analyse,
  dailyPuzzle: (date: Day, part: number): Puzzle => analyse(dailyDeal(date, part), 'relaxed'),
  findHint,
  reviewRound,
  solve,
  solutions,
  reachable,
  difficulties,
};

export type RunNumbersJob = RunJob<typeof numbersJobs>;
