/** Pure functions that may take longer than a frame. Their arguments and results can cross to a worker. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

export type Job = [name: string, ...args: never[]];

export type RunJob<Known extends Jobs> = <Name extends keyof Known & string>(
  name: Name,
  ...args: Parameters<Known[Name]>
) => Promise<ReturnType<Known[Name]>>;

/** Runs jobs on the calling thread: in a terminal, in a worker, and where no worker will start. */
export function runHere<Known extends Jobs>(jobs: Known): RunJob<Known> {
  return async (name, ...args) => jobs[name]?.(...args) as ReturnType<Known[typeof name]>;
}
