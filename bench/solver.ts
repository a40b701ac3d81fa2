/** Times the solver, beside any peers that the environment names. solver/race.ts says how to add one. */

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/core/random.ts';
import { televisionDeal, televisionSelections } from '../src/solver/deals.testkit.ts';
import { otherBuilds } from './other-builds.ts';
import { heading, report } from './report.ts';
import { bundleLibrary, type Library, solveAlone } from './solver/library.ts';
import { type Race, race, type Times } from './solver/race.ts';

const HARDEST = [100, 75, 50, 25, 9, 8, 998];
/** The same code, timed twice, differs by about this much. */
const SAME_SPEED = 1.05;
const LARGE_TARGET = 999_983;
const LARGE_PUZZLES = [
  { name: '100 75 50 25 9 8 7', numbers: [100, 75, 50, 25, 9, 8, 7], seconds: 0.2 },
  { name: '100 75 50 25 9 8 7 6', numbers: [100, 75, 50, 25, 9, 8, 7, 6], seconds: 5 },
  {
    name: 'The eight largest four-digit primes',
    numbers: [9973, 9967, 9949, 9941, 9931, 9929, 9923, 9907],
    seconds: 20,
  },
];

/** The most that our time may be: in milliseconds, or as a multiple of the fastest peer's. */
type Goal = { milliseconds?: number; timesPeer?: number };

/** Reports the mean, and the slowest deal if that has a goal. */
function compare(name: string, contest: Race, meanGoal: Goal, slowestGoal?: Goal): void {
  const { ours, peers } = race(contest);
  const reportTime = (title: string, measure: keyof Times, goal: Goal): void => {
    report(title, ours[measure], 'ms', goal.milliseconds);
    for (const [peer, times] of peers) report(`  ${peer}`, times[measure], 'ms');
    const fastest = Math.min(...peers.map(([, times]) => times[measure]));
    if (peers.length > 0) report('  ours ÷ the fastest peer', ours[measure] / fastest, '×', goal.timesPeer);
    else if (goal.timesPeer) console.log(`    not compared: no PEER_${contest.job}_<name> is set`);
  };
  reportTime(name, 'mean', meanGoal);
  if (slowestGoal) reportTime('The slowest of those deals', 'slowest', slowestGoal);
}

function onDeal(work: (numbers: number[], target: number) => number): Race['run'] {
  return (deal) => work(deal.slice(0, -1), deal.at(-1) ?? 0);
}

function benchSixTiles({ solve, solutions, reachable, difficulty, explain }: Library): void {
  const random = seededRandom(952);
  const deals = Array.from({ length: 1000 }, () => televisionDeal(random)).map(({ numbers, target }) => [
    ...numbers,
    target,
  ]);
  const distance = onDeal((numbers, target) => solve(numbers, target).distance);
  const solutionCount = onDeal((numbers, target) => solutions(numbers, target).length);
  const targetCount = (numbers: number[]): number => reachable(numbers, { min: 100, max: 999 }).length;

  heading(`Solver, mean time a deal (${cpus()[0]?.model}, Node ${process.versions.node})`);
  compare(
    'solve, 1,000 television deals',
    { job: 'SOLVE', deals, run: distance, laps: 15 },
    { timesPeer: 0.25 },
    { timesPeer: 1 },
  );
  compare(
    'solve, 100 75 50 25 9 8 → 998',
    { job: 'SOLVE', deals: Array(10).fill(HARDEST), run: distance, laps: 5 },
    { timesPeer: 2 },
  );
  compare(
    'reachable, all 13,243 selections, 100 to 999',
    { job: 'REACHABLE', deals: televisionSelections(), run: targetCount, laps: 3 },
    { timesPeer: 0.33 },
  );
  // Listing takes a peer so long that it gets only the first deals.
  compare('solutions, 1,000 television deals', { deals, run: solutionCount, laps: 1 }, { milliseconds: 3 });
  compare(
    'solutions, the first 20 of them',
    { job: 'SOLUTIONS', deals: deals.slice(0, 20), run: solutionCount, laps: 1 },
    {},
  );
  compare(
    'difficulty, 1,000 television deals',
    { deals, run: onDeal(difficulty), laps: 1 },
    { milliseconds: 3 },
  );
  compare(
    'explain, 1,000 television deals',
    { deals, run: onDeal((numbers, target) => explain(numbers, target).solution.distance), laps: 1 },
    { milliseconds: 3 },
  );
}

/** Best of seven passes each, taking turns. */
function benchAgainst(ours: Library, name: string, theirs: Library): void {
  const random = seededRandom(952);
  const deals = Array.from({ length: 1000 }, () => televisionDeal(random));
  const jobs: Record<string, (library: Library, numbers: number[], target: number) => unknown> = {
    solve: ({ solve }, numbers, target) => solve(numbers, target),
    solutions: ({ solutions }, numbers, target) => solutions(numbers, target),
    difficulty: ({ difficulty }, numbers, target) => difficulty(numbers, target),
    reachable: ({ reachable }, numbers) => reachable(numbers, { min: 100, max: 999 }),
  };
  heading(`Solver ÷ that of ${name}, over 1,000 television deals`);
  for (const [job, work] of Object.entries(jobs)) {
    const pass = (library: Library): number => {
      const start = performance.now();
      for (const { numbers, target } of deals) work(library, numbers, target);
      return performance.now() - start;
    };
    const laps = Array.from({ length: 7 }, () => [pass(ours), pass(theirs)] as const);
    report(
      job,
      Math.min(...laps.map(([time]) => time)) / Math.min(...laps.map(([, time]) => time)),
      '×',
      SAME_SPEED,
    );
  }
}

function benchLargePuzzles(library: string): void {
  heading(`Solver, seven and eight numbers → ${LARGE_TARGET.toLocaleString('en')}, each in a new process`);
  for (const { name, numbers, seconds: limit } of LARGE_PUZZLES) {
    const { seconds, megabytes } = solveAlone(library, numbers, LARGE_TARGET);
    report(name, seconds, 's', limit);
    report('  peak memory', megabytes, 'MB', 1000);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'zihin-bench-'));
try {
  const library = await bundleLibrary(folder);
  benchSixTiles(await import(library));
  benchLargePuzzles(library);
  for (const other of otherBuilds()) {
    // A copy of its own, which the work above has not warmed.
    benchAgainst(await import(`${library}?${other.name}`), other.name, await import(other.library));
  }
} finally {
  rmSync(folder, { recursive: true });
}
