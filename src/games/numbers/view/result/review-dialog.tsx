import { Check, CornerUpRight, Minus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { replay } from '../../../../core/round.ts';
import { formatStep } from '../../../../solver/arithmetic.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import type { Player } from '../../../../storage/player.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import type { Review } from '../../coach/review.ts';
import { t } from '../../messages/index.ts';
import { describeEnding, describeIdea } from '../../play/describe.ts';
import { noteAnswerShown } from '../../play/met.ts';
import { numbersRules } from '../../rules/index.ts';
import type { FinishedNumbers, Move } from '../../rules/record.ts';
import { movesFor, type State } from '../../rules/rules.ts';
import { StepList } from '../board/steps.tsx';
import { search } from '../search/search.ts';
import { Award, ChallengeButton } from './result-card.tsx';

const ICONS = { shortest: Check, detour: CornerUpRight, lost: X, afterwards: Minus };

type Props = { player: Player; round: FinishedNumbers; onRetry(moves: Move[]): void; onClose(): void };

export function ReviewDialog({ player, round, onRetry, onClose }: Props): VNode {
  const state = useMemo(() => {
    const replayed = replay(numbersRules, round);
    // A record whose moves were damaged still has a puzzle worth explaining.
    return replayed.ok ? replayed.value : numbersRules.start(round);
  }, [round]);
  useLayoutEffect(() => noteAnswerShown(player, round.puzzle), [round]);
  const review = useLoaded(() => search.run('reviewRound', state), [state]);
  return (
    <Dialog title={t().review} onClose={onClose}>
      <div class="row spread">
        <p>
          <b>
            {round.puzzle.tiles.join(' ')} → {round.puzzle.target}
          </b>
          <br />
          {describeEnding(round)}
        </p>
        <Award round={round} />
      </div>
      {review && <Verdicts state={state} review={review} onRetry={onRetry} />}
      {review && <BestSolution review={review} />}
      <div>
        <ChallengeButton round={round} />
      </div>
    </Dialog>
  );
}

function Verdicts({
  state: { steps },
  review,
  onRetry,
}: { state: State; review: Review } & Pick<Props, 'onRetry'>): VNode {
  const { verdicts, turningPoint } = review;
  const advice = (stepCount: number, sentence: (step: string) => string): VNode | false =>
    turningPoint?.stepCount === stepCount && (
      <div class="advice">
        <p>{sentence(formatStep(turningPoint.better))}</p>
        <button
          type="button"
          class="button primary"
          onClick={() => onRetry(movesFor(steps.slice(0, stepCount)))}
        >
          {t().tryFromHere}
        </button>
      </div>
    );
  return (
    <div>
      <ol class="plain-list verdicts" aria-label={t().yourSteps}>
        {steps.map((step, index) => {
          const verdict = verdicts[index] ?? 'afterwards';
          const Icon = ICONS[verdict];
          return (
            <li key={index}>
              <b>{formatStep(step)}</b>{' '}
              <span class={`verdict ${verdict}`}>
                <Icon size={16} />
                {t().verdicts[verdict]}
              </span>
              {advice(index, t().keptIt)}
            </li>
          );
        })}
      </ol>
      {advice(steps.length, t().stillThere)}
    </div>
  );
}

function BestSolution({ review: { best, solutionCount, idea } }: { review: Review }): VNode {
  const label = solutionCount > 0 ? t().natural : t().nearest;
  return (
    <div class="best-solution">
      <h3>{label}</h3>
      <p class="formula">
        {formatExpression(best)} = {best.value}
      </p>
      {best.steps.length > 1 && <StepList label={label} steps={best.steps} />}
      {idea && <p class="idea">{describeIdea(idea)}</p>}
      <p class="note">{solutionCount > 0 ? t().solutionCount(solutionCount) : t().noSolution}</p>
    </div>
  );
}
