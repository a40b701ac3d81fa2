import type { PageHost } from '../../../ui/page.tsx';
import type { Dealer } from '../deal/dealer.ts';
import type { RunNumbersJob } from '../play/jobs.ts';
import { NumbersPlay } from '../play/play.ts';
import type { Move, NumbersRound } from '../rules/record.ts';

export interface NumbersHost extends PageHost {
  run: RunNumbersJob;
  dealer: Dealer;
  /** A second worker, for searches long enough to want cancelling. */
  longJobs: { run: RunNumbersJob; cancel(): void };
}

export const MAIN_PLACE = 'main';

/** Takes a past round up again in the plain game, from the position that these moves lead to. */
export function retryInMain(host: NumbersHost, round: NumbersRound, moves: Move[]): void {
  new NumbersPlay(host, host.run, { place: MAIN_PLACE }).retry(round, moves);
  location.hash = '#/numbers';
}
