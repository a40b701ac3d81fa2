import type { VNode } from 'preact';
import { Button } from '../../../../ui/widgets/button.tsx';
import { ShareButton } from '../../../../ui/widgets/share-button.tsx';
import { t } from '../../messages/index.ts';
import { dealLink } from '../../play/link.ts';
import { showsAnswer } from '../../play/mend.ts';
import type { NumbersPlay } from '../../play/play.ts';
import type { FinishedNumbers, NumbersRound } from '../../rules/record.ts';
import { ControlButton, NewGameButton } from '../board/controls.tsx';

type Props = { play: NumbersPlay; inSeries: boolean; round: FinishedNumbers; onReview(): void };

export function ResultControls({ round, onReview, ...props }: Props): VNode {
  const { play } = props;
  const review = <Button look="review-button" label={t().review} onClick={onReview} />;
  const isWithheld = !showsAnswer(round) && play.can('solution');
  const solution = isWithheld && <ControlButton play={play} control="solution" look="quiet link" />;
  if (play.can('keepTrying'))
    return (
      <div class="controls">
        <div>
          {solution}
          <ControlButton play={play} control="retry" look="quiet link" />
        </div>
        <div>
          {review}
          <NewGameButton {...props} />
          <ControlButton play={play} control="keepTrying" look="primary" />
        </div>
      </div>
    );
  return (
    <div class="controls">
      <div>
        {round.result.ending === 'reveal' && <ControlButton play={play} control="accept" look="quiet" />}
        {solution}
        <ChallengeButton round={round} />
      </div>
      <div>
        {review}
        <ControlButton play={play} control="retry" />
        <NewGameButton {...props} look="primary" />
      </div>
    </div>
  );
}

function ChallengeButton({ round: { puzzle, mode } }: { round: NumbersRound }): VNode {
  const question = t().challengeText(puzzle.tiles.join(' '), puzzle.target);
  return (
    <ShareButton class="quiet link" label={t().challenge} text={question} hash={dealLink(puzzle, mode)} />
  );
}
