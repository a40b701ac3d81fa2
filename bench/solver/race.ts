import { execSync } from 'node:child_process';

/** One pass over some deals: the total time, and each deal's answer where one was given. */
type Lap = { milliseconds: number; answers: (number | undefined)[] };

export type Race = {
  /** Peers are the commands in the environment variables `PEER_<job>_<name>`. */
  job?: string;
  /** The tiles, then the target if the job has one. */
  deals: number[][];
  /** Does one deal's work, and returns a number that peers must agree with. */
  run: (deal: number[]) => number;
  laps: number;
};

export type Times = { ours: number; peers: Map<string, number> };

/** Each side's best total in milliseconds. Laps alternate, so that a busy spell slows all alike. */
export function race({ job, deals, run, laps }: Race): Times {
  const times: Times = { ours: Infinity, peers: new Map() };
  for (const deal of deals.slice(0, 1000)) run(deal);
  for (let lap = 0; lap < laps; lap++) {
    const start = performance.now();
    const answers = deals.map(run);
    times.ours = Math.min(times.ours, performance.now() - start);
    for (const [name, command] of job ? peersFor(job) : []) {
      const theirs = runPeer(command, deals);
      const odd = theirs.answers.findIndex(
        (answer, index) => answer !== undefined && answer !== answers[index],
      );
      if (odd >= 0)
        throw new Error(`${name} gives ${theirs.answers[odd]} for ${deals[odd]}, not ${answers[odd]}.`);
      times.peers.set(name, Math.min(times.peers.get(name) ?? Infinity, theirs.milliseconds));
    }
  }
  return times;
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
  const milliseconds = rows.reduce((total, [time = Number.NaN]) => total + time, 0);
  if (rows.length !== deals.length || !(milliseconds > 0)) {
    throw new Error(`${command} must print one time in milliseconds for each of ${deals.length} deals.`);
  }
  return { milliseconds, answers: rows.map(([, answer]) => answer) };
}
