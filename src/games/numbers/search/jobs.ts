import type { Day } from '../../../core/calendar.ts';
import type { RunJob } from '../../../core/jobs.ts';
import { difficulties } from '../../../solver/model/difficulty.ts';
import { reachable } from '../../../solver/search/reachable.ts';
import { solvePool } from '../../../solver/search/solve.ts';
import type { FractionOptions } from '../../../solver/types.ts';
import { solutions, solve } from '../../../solver/whole-or-fractions.ts';
import type { Puzzle } from '../rules/record.ts';
import { dailyGame } from './daily.ts';
import { analyse, dealAnother, dealPuzzle, findShortfall } from './deal.ts';
import { findHint } from './hint.ts';
import { dealLesson } from './lessons.ts';
import { findMethods } from './methods.ts';
import { answerTo, reviewRound } from './review.ts';
import { answerKey, dealSheet } from './sheets.ts';

/** Every search that the game needs. The browser runs them in a worker. */
export const numbersJobs = {
  dealPuzzle,
  dealAnother,
  findShortfall,
  analyse,
  solvePool,
  dailyPuzzle: (date: Day, part: number): Puzzle => analyse(...dailyGame(date, part)),
  dealSheet,
  answerKey,
  findHint,
  reviewRound,
  answerTo,
  findMethods,
  dealLesson,
  solve: (tiles: number[], target: number, rules: FractionOptions) => solve(tiles, target, rules),
  solutions: (tiles: number[], target: number, rules: FractionOptions) => solutions(tiles, target, rules),
  reachable,
  difficulties,
};

export type RunNumbersJob = RunJob<typeof numbersJobs>;
