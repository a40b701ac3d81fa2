import { type Job, type Jobs, runHere } from '../core/jobs.ts';
import { numbersJobs } from '../games/numbers/jobs.ts';

/** The worker's side of `JobWorker`. */
export function serveJobs(): void {
  const run = runHere<Jobs>(numbersJobs);
  // A job that throws is reported as an error of the worker, and the page then runs it by itself.
  addEventListener('message', ({ data }: MessageEvent<{ id: number; job: Job }>) => {
    run(...data.job).then((value) => postMessage({ id: data.id, value }), reportError);
  });
  postMessage({});
}

let ownSource: string | undefined;

/** Starts the page's own script again, as a worker. */
export function startWorker(): Worker {
  if (import.meta.env.DEV) return new Worker('/main.ts', { type: 'module' });
  const script = document.querySelector<HTMLScriptElement>('script[type=module]:not([src])');
  ownSource ??= URL.createObjectURL(
    new Blob([`'use strict';(()=>{${script?.text}\n})()`], { type: 'text/javascript' }),
  );
  return new Worker(ownSource);
}
