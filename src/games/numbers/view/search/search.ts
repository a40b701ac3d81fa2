import { type Jobs, runHere } from '../../../../core/jobs.ts';
import { Dealer } from '../../deal/dealer.ts';

const { newWorker, setFallback, request, deal } = zihinHeadStart;
setFallback(async (...job) => runHere<Jobs>((await import('../../play/jobs.ts')).numbersJobs)(...job));

/** Deals, hints and reviews. */
export const { search } = zihinHeadStart;
/** For searches long enough to want cancelling. */
export const longSearch = newWorker();
export const dealer = new Dealer(search.run);
dealer.hold(request, deal);
