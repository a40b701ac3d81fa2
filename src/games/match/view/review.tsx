import type { VNode } from 'preact';
import { Page } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Shell } from '../../game.ts';
import { MAIN_SHELF, NumbersPlay } from '../../numbers/play/play.ts';
import type { FinishedNumbers, Move } from '../../numbers/rules/record.ts';
import { ReviewBoard } from '../../numbers/view/result/review.ts';
import { dealer, search } from '../../numbers/view/worker/search.ts';
import { t } from '../messages/index.ts';
import { roundToReview } from '../play/review.ts';
import type { Bout } from '../rules/bout.ts';
import { type MatchState, scoredBouts } from '../rules/rules.ts';

type Props = { shell: Shell; state: MatchState; bout: Bout; onClose(): void };

/** A round of a match played alone. Trying it again is a round of Bir İşlem, and the match waits as it is. */
export function BoutReview({ shell, state, bout, onClose }: Props): VNode {
  const { puzzle } = state;
  const round = useLoaded(() => roundToReview(search.run, puzzle, bout), [bout]);
  const retry = (round: FinishedNumbers, moves: Move[]): void => {
    new NumbersPlay(shell, search.run, { shelf: MAIN_SHELF, dealer }).opener.retry(round, moves);
    location.hash = '#/numbers';
  };
  return (
    <Page title={t().round(scoredBouts(state).indexOf(bout) + 1, puzzle.rounds)}>
      {round && (
        <ReviewBoard
          player={shell}
          round={round}
          onRetry={(moves) => retry(round, moves)}
          onClose={onClose}
        />
      )}
    </Page>
  );
}
