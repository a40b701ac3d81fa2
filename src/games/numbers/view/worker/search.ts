import { Dealer } from '../../play/dealer.ts';
import { JobWorker } from './job-worker.ts';

/** Deals, hints and reviews. */
export const search = new JobWorker();
/** For searches long enough to want cancelling. */
export const longSearch = new JobWorker();
export const dealer = new Dealer(search.run);
