// A small script of its own, ahead of the app's, so that the worker starts while the app is still being read.
// It is also that worker's script, so that the solver is downloaded once.
import { type Job, type Jobs, runHere } from '../../../../core/jobs.ts';
import { Dealer } from '../../deal/dealer.ts';
import { numbersJobs } from '../../play/jobs.ts';
import type { NumbersHost } from '../host.ts';
import { JobWorker } from './job-worker.ts';

declare global {
  var zihinSearch: Pick<NumbersHost, 'run' | 'dealer' | 'longJobs'>;
}

const runOnThisThread = runHere<Jobs>(numbersJobs);

function serveJobs(): void {
  // A job that throws is reported as an error of the worker, and the page then runs it by itself.
  addEventListener('message', ({ data }: MessageEvent<{ id: number; job: Job }>) => {
    runOnThisThread(...data.job).then((value) => postMessage({ id: data.id, value }), reportError);
  });
  postMessage({});
}

function offerWorkers(): void {
  const source = document.currentScript?.textContent ?? '';
  const spawn = (): Worker =>
    import.meta.env.DEV
      ? new Worker('/search/main.ts', { type: 'module' })
      : new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  const { run } = new JobWorker(spawn, runOnThisThread);
  const dealer = new Dealer(run);
  globalThis.zihinSearch = { run, dealer, longJobs: new JobWorker(spawn, runOnThisThread) };
  // Most visits want one, and it can be dealt while the app is compiled.
  void dealer.prepare({ mode: 'classic' });
}

if (typeof document === 'undefined') serveJobs();
else offerWorkers();
