import { type Jobs, runHere } from '../../../../core/jobs.ts';
import { Dealer } from '../../deal/dealer.ts';
import { numbersJobs } from '../../play/jobs.ts';
import { JobWorker } from './job-worker.ts';
import SearchWorker from './worker.ts?worker&inline';

const newWorker = (): JobWorker => new JobWorker(() => new SearchWorker(), runHere<Jobs>(numbersJobs));

/** Deals, hints and reviews. */
export const search = newWorker();
/** For searches long enough to want cancelling. */
export const longSearch = newWorker();
export const dealer = new Dealer(search.run);
