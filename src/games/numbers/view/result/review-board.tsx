import { Check, CornerUpRight, Flag, Minus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatStep } from '../../../../solver/arithmetic.ts';
import type { Player } from '../../../../storage/player.ts';
import { AsideLink } from '../../../../ui/widgets/aside-link.tsx';
import { t } from '../../messages/index.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { describeBest, VERDICT_TONES, type Walk } from '../../play/walk.ts';
import { lessonLink } from '../../progress/aim.ts';
import type { FinishedNumbers, Move } from '../../rules/record.ts';
import { movesFor } from '../../rules/rules.ts';
import type { Review } from '../../search/review.ts';
import { Sums } from '../sums.tsx';
import { WalkBoard } from './walk-board.tsx';

const ICONS = { good: Check, harder: CornerUpRight, lost: X, afterwards: Minus };

type Props = { player: Player; round: FinishedNumbers; onRetry(moves: Move[]): void; onClose(): void };

/** A finished round on the board again. */
export function ReviewBoard({ onRetry, ...props }: Props): VNode {
  return (
    <WalkBoard
      {...props}
      label={t().review}
      side={(walk) => (
        <>
          <Lines walk={walk} />
          <BestSolution review={walk.review} round={props.round.id} />
        </>
      )}
      action={t().tryFromHere}
      onAction={(walk) => onRetry(movesFor(walk.stepsSoFar))}
    />
  );
}

/** The lines to choose from, and each step of the chosen one. */
function Lines({ walk }: { walk: Walk }): VNode {
  const { line, index } = walk.cursor.value;
  const names = coach().lines;
  return (
    <>
      <div class="tabs">
        {walk.lineNames.map((each) => (
          <button key={each} type="button" aria-pressed={each === line} onClick={() => walk.open(each)}>
            {names[each]}
          </button>
        ))}
      </div>
      <ol class="plain-list spread centred stops" aria-label={names[line]}>
        {walk.stops.map(({ step, verdict }, at) => {
          const Icon = verdict ? ICONS[verdict] : step ? Check : Flag;
          return (
            <li key={at}>
              <button
                type="button"
                class={`spread centred ${verdict ? VERDICT_TONES[verdict] : ''}`}
                aria-current={at === index && 'step'}
                onClick={() => walk.goTo(at)}
              >
                <Icon size={18} />
                <b>{step ? formatStep(step) : t().endOfLine}</b>{' '}
                {verdict && <span class="verdict">{coach().verdicts[verdict]}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function BestSolution({ review, round }: { review: Review; round: string }): VNode {
  const { label, sum, idea, note } = describeBest(review);
  return (
    <div class="best-solution">
      <p class="label">{label}</p>
      <p class="formula">{sum}</p>
      {review.idea && (
        <p>
          <Sums text={idea} />{' '}
          <AsideLink href={lessonLink(review.idea.name)} round={round} inReview>
            {coach().lesson}
          </AsideLink>
        </p>
      )}
      <p class={`note ${review.solutionCount > 0 ? 'aside' : ''}`}>{note}</p>
    </div>
  );
}
