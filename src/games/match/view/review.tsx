import type { VNode } from 'preact';
import { Page } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Shell } from '../../game.ts';
import { PastReview } from '../../numbers/view/result/review.tsx';
import { search } from '../../numbers/view/worker/search.ts';
import { t } from '../messages/index.ts';
import { roundToReview } from '../play/review.ts';
import type { Bout } from '../rules/bout.ts';
import { type MatchState, scoredBouts } from '../rules/rules.ts';

type Props = { shell: Shell; state: MatchState; bout: Bout; onClose(): void };

/** A round of a match played alone. The match waits as it is, even if the round is tried again. */
export function BoutReview({ shell, state, bout, onClose }: Props): VNode {
  const { puzzle } = state;
  const round = useLoaded(() => roundToReview(search.run, puzzle, bout), [bout]);
  return (
    <Page title={t().round(scoredBouts(state).indexOf(bout) + 1, puzzle.rounds)}>
      {round && <PastReview shell={shell} round={round} onClose={onClose} />}
    </Page>
  );
}
