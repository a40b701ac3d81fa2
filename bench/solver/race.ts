import { execSync } from 'node:child_process';

/** One pass over some deals: each deal's time, and its answer where one was given. */
type Lap = { milliseconds: number[]; answers: (number | undefined)[] };

export type Race = {
  /**
   * Peers are the shell commands in the environment variables `PEER_<job>_<name>`. Each reads the deals from standard
   * input, one a line, warms itself up, and prints for each its milliseconds and, optionally, its answer: the least
   * distance for SOLVE, the count of targets from 100 to 999 for REACHABLE, or of distinct solutions for SOLUTIONS.
   */
  job?: string;
  /** The tiles, then the target if the job has one. */
  deals: number[][];
  /** Does one deal's work, and returns a number that peers must agree with. */
  run: (deal: number[]) => number;
  laps: number;
};

/**
 * In milliseconds: the mean of the best lap, and the slowest deal. There a deal's time is its least
 * of all laps, so that a pause is not taken for a slow deal.
 */
export type Times = { mean: number; slowest: number };

/** Laps alternate, so that a busy spell slows all alike. */
export function race({ job, deals, run, laps }: Race): { ours: Times; peers: [name: string, Times][] } {
  const ours: Lap[] = [];
  const peers = (job ? peersFor(job) : []).map(([name, command]) => ({ name, command, done: [] as Lap[] }));
  for (const deal of deals.slice(0, 1000)) run(deal);
  for (let lap = 0; lap < laps; lap++) {
    const { milliseconds, answers } = runOurs(run, deals);
    ours.push({ milliseconds, answers });
    for (const { name, command, done } of peers) {
      const theirs = runPeer(command, deals);
      const odd = theirs.answers.findIndex(
        (answer, index) => answer !== undefined && answer !== answers[index],
      );
      if (odd >= 0)
        throw new Error(`${name} gives ${theirs.answers[odd]} for ${deals[odd]}, not ${answers[odd]}.`);
      done.push(theirs);
    }
  }
  return { ours: timesOf(ours, deals), peers: peers.map(({ name, done }) => [name, timesOf(done, deals)]) };
}

function timesOf(laps: Lap[], deals: number[][]): Times {
  const least = (time: (lap: Lap) => number): number => Math.min(...laps.map(time));
  return {
    mean: least(({ milliseconds }) => sum(milliseconds)) / deals.length,
    slowest: Math.max(...deals.map((_, index) => least(({ milliseconds }) => milliseconds[index] ?? 0))),
  };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function runOurs(run: Race['run'], deals: number[][]): Lap {
  const lap: Lap = { milliseconds: [], answers: [] };
  for (const deal of deals) {
    const start = performance.now();
    lap.answers.push(run(deal));
    lap.milliseconds.push(performance.now() - start);
  }
  return lap;
}

function peersFor(job: string): [name: string, command: string][] {
  const prefix = `PEER_${job}_`;
  return Object.entries(process.env).flatMap(([variable, command]) =>
    variable.startsWith(prefix) && command ? [[variable.slice(prefix.length).toLowerCase(), command]] : [],
  );
}

function runPeer(command: string, deals: number[][]): Lap {
  const input = deals.map((deal) => `${deal.join(' ')}\n`).join('');
  const lines = execSync(command, { input, encoding: 'utf8' }).trim().split('\n');
  const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const milliseconds = rows.map(([time = Number.NaN]) => time);
  if (rows.length !== deals.length || !(sum(milliseconds) > 0)) {
    throw new Error(`${command} must print one time in milliseconds for each of ${deals.length} deals.`);
  }
  return { milliseconds, answers: rows.map(([, answer]) => answer) };
}
