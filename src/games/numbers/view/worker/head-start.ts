// Runs as a small script of its own, ahead of the app, so that the first deal is made while the app is read.
import type { Job } from '../../../../core/jobs.ts';
import { freshSeed } from '../../../../core/random.ts';
import type { DealRequest } from '../../search/deal.ts';
import { JobWorker } from './job-worker.ts';
import SearchWorker from './worker.ts?worker&inline';

type RunHere = (...job: Job) => Promise<unknown>;

function start() {
  let setFallback: (run: RunHere) => void = () => undefined;
  const fallback = new Promise<RunHere>((resolve) => {
    setFallback = resolve;
  });
  const newWorker = (): JobWorker =>
    new JobWorker(
      () => new SearchWorker(),
      async (...job) => (await fallback)(...job),
    );
  const search = newWorker();
  const request: DealRequest = { mode: 'classic' };
  return { newWorker, search, setFallback, request, deal: search.run('dealPuzzle', request, freshSeed()) };
}

declare global {
  var zihinHeadStart: ReturnType<typeof start>;
}

globalThis.zihinHeadStart = start();
