import type { VNode } from 'preact';
import { newRound } from '../../../../core/round.ts';
import type { IdeaName } from '../../../../solver/model/idea.ts';
import type { Player } from '../../../../storage/player.ts';
import { Page } from '../../../../ui/page.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { t } from '../../play/coach/messages/index.ts';
import { whereToLook } from '../../play/coach/words.ts';
import { numbersRules } from '../../rules/index.ts';
import type { NumbersRound } from '../../rules/record.ts';
import { EXAMPLES } from '../../search/examples.ts';
import { WalkBoard } from '../result/walk-board.tsx';
import { search } from '../worker/search.ts';

/** An idea, and its worked example to step through. */
export function LessonPage({
  player,
  idea,
  onDone,
}: {
  player: Player;
  idea: IdeaName;
  onDone(): void;
}): VNode {
  const round = useLoaded(async () => {
    const puzzle = await search.run('analyse', EXAMPLES[idea], 'relaxed');
    return newRound<NumbersRound>(numbersRules, { mode: 'relaxed', puzzle, origin: 'practice' }, Date.now());
  }, [idea]);
  return (
    <Page title={t().lesson}>
      {round && (
        <WalkBoard
          player={player}
          round={round}
          label={t().lesson}
          side={({ review }) => (
            <div class="stack lesson-words">
              <h2>{t().ideas[idea]}</h2>
              <p>{t().lessons[idea]}</p>
              {review.idea && <p class="note">{t().here(whereToLook(review.idea))}</p>}
            </div>
          )}
          action={t().yourTurn}
          onAction={onDone}
          onClose={() => location.assign('#/practice')}
        />
      )}
    </Page>
  );
}
