import type { VNode } from 'preact';
import { onDemand } from '../../../../ui/on-demand.tsx';
import type { Shell } from '../../../game.ts';
import { MAIN_SHELF, NumbersPlay } from '../../play/play.ts';
import type { FinishedNumbers, Move } from '../../rules/record.ts';
import { dealer, search } from '../worker/search.ts';

export const ReviewBoard = onDemand(async () => (await import('./review-board.tsx')).ReviewBoard);

type Props = { shell: Shell; round: FinishedNumbers; onClose(): void };

/** The review of a round that is on no board. Trying it again is a round of the main game. */
export function PastReview({ shell, round, onClose }: Props): VNode {
  const retry = (moves: Move[]): void => {
    new NumbersPlay(shell, search.run, { shelf: MAIN_SHELF, dealer }).opener.retry(round, moves);
    location.hash = '#/numbers';
  };
  return <ReviewBoard player={shell} round={round} onRetry={retry} onClose={onClose} />;
}
