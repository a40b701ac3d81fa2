import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stateOf } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import { Page } from '../../../ui/page.tsx';
import { Button } from '../../../ui/widgets/button.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import type { PastRoundProps } from '../../web-game.ts';
import type { Match } from '../rules/record.ts';
import { matchRules } from '../rules/rules.ts';
import { FinalResult } from './final-result.tsx';
import { BoutReview } from './review.tsx';
import { useFirstFocus } from './use-first-focus.ts';
import { useReviewed } from './use-place.ts';

/** One whose moves were damaged still has its result. */
export function PastMatch({ shell, round, onClose }: PastRoundProps<Match>): VNode {
  const state = useMemo(() => stateOf(matchRules, round), [round]);
  const [reviewed, review] = useReviewed(round.id);
  const screen = useFirstFocus([reviewed]);
  const bout = state.bouts[reviewed ?? -1];
  if (bout) return <BoutReview shell={shell} state={state} bout={bout} onClose={() => review()} />;
  return (
    <Page title={numbers().match} class="match">
      <div class="match-screen over" ref={screen}>
        <FinalResult shell={shell} state={state} outcome={round.result} onReview={review}>
          <Button label={common().close} onClick={onClose} />
        </FinalResult>
      </div>
    </Page>
  );
}
