import { type Job, type Jobs, runHere } from '../../../../core/jobs.ts';
import { numbersJobs } from '../../search/jobs.ts';

const run = runHere<Jobs>(numbersJobs);

// A job that throws is reported as an error of the worker, and the page then runs it by itself.
addEventListener('message', ({ data }: MessageEvent<{ id: number; job: Job }>) => {
  run(...data.job).then((value) => postMessage({ id: data.id, value }), reportError);
});
postMessage({});
