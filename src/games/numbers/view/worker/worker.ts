import { type Job, type Jobs, runHere } from '../../../../core/jobs.ts';
import { numbersJobs } from '../../search/jobs.ts';

const run = runHere<Jobs>(numbersJobs);

if (typeof document === 'undefined') {
  // A job that throws is reported as an error of the worker, and the page then runs it by itself.
  addEventListener('message', ({ data }: MessageEvent<{ id: number; job: Job }>) => {
    run(...data.job).then((value) => postMessage({ id: data.id, value }), reportError);
  });
  postMessage({});
} else {
  // Not an export, since a page opened as a file cannot start a module as a worker.
  dispatchEvent(new CustomEvent('zihin-jobs', { detail: run }));
}
