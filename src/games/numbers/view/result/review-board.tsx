import { Check, ChevronLeft, ChevronRight, CornerUpRight, Flag, Minus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { common } from '../../../../i18n/messages/index.ts';
import { formatStep } from '../../../../solver/arithmetic.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import type { Player } from '../../../../storage/player.ts';
import { useGameKeys } from '../../../../ui/keyboard.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import type { Review } from '../../coach/review.ts';
import { t } from '../../messages/index.ts';
import { describeIdea } from '../../play/describe.ts';
import { noteAnswerShown } from '../../play/met.ts';
import { LINES, lastState, Walk } from '../../play/walk.ts';
import type { FinishedNumbers, Move } from '../../rules/record.ts';
import { movesFor } from '../../rules/rules.ts';
import { Target } from '../board/target.tsx';
import { Tiles } from '../board/tiles.tsx';
import { search } from '../search/search.ts';
import './review.css';

const ICONS = { shortest: Check, detour: CornerUpRight, lost: X, afterwards: Minus };

type Props = { player: Player; round: FinishedNumbers; onRetry(moves: Move[]): void; onClose(): void };

/** A finished round on the board again, a step at a time. */
export function ReviewBoard({ player, round, onRetry, onClose }: Props): VNode {
  const last = useMemo(() => lastState(round), [round]);
  useLayoutEffect(() => noteAnswerShown(player, round.puzzle), [round]);
  const walk = useLoaded(async () => new Walk(round, await search.run('reviewRound', last)), [last]);
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(() => region.current?.focus({ preventScroll: true }), []);
  useGameKeys(player.settings, ({ key }) => {
    if (key === 'Escape') onClose();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') walk?.move(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'ArrowUp' || key === 'ArrowDown') walk?.goTo(0, key === 'ArrowUp' ? 'yours' : 'best');
    else return false;
    return true;
  });
  return (
    <section class="numbers-game review" aria-label={t().review} tabIndex={-1} ref={region}>
      {walk && (
        <>
          <Target round={round} state={walk.stop.state} />
          <Tiles key={walk.place.value.line} state={walk.stop.state} coming={walk.stop.step} />
          <Comment walk={walk} />
          <div class="side">
            <Lines walk={walk} />
            <BestSolution review={walk.review} />
          </div>
          <div class="controls">
            <div>
              <button type="button" class="button" onClick={onClose}>
                {common().close}
              </button>
              <StepButton walk={walk} by={-1} />
              <StepButton walk={walk} by={1} />
              <button type="button" class="button primary" onClick={() => onRetry(movesFor(walk.stepsSoFar))}>
                {t().tryFromHere}
              </button>
            </div>
          </div>
        </>
      )}
    </section>
  );
}

function StepButton({ walk, by }: { walk: Walk; by: -1 | 1 }): VNode {
  const off = walk.stops[walk.place.value.index + by] === undefined;
  return (
    <button
      type="button"
      class="button step-button"
      aria-label={by < 0 ? t().previousStep : t().nextStep}
      aria-disabled={off}
      onClick={() => walk.move(by)}
    >
      {by < 0 ? <ChevronLeft /> : <ChevronRight />}
    </button>
  );
}

function Comment({ walk }: { walk: Walk }): VNode {
  const { verdict, advice } = walk.stop;
  return (
    <div class="comment" role="status">
      <p>
        <b>{walk.heading}</b> {verdict && <span class={verdict}>{t().verdicts[verdict]}</span>}
      </p>{' '}
      <p>{advice}</p>
    </div>
  );
}

/** The two lines to choose from, and each step of the chosen one. */
function Lines({ walk }: { walk: Walk }): VNode {
  const { line, index } = walk.place.value;
  const names = { yours: t().yourSteps, best: t().goodWay };
  return (
    <>
      <div class="tabs">
        {LINES.map((each) => (
          <button key={each} type="button" aria-pressed={each === line} onClick={() => walk.goTo(0, each)}>
            {names[each]}
          </button>
        ))}
      </div>
      <ol class="plain-list stops" aria-label={names[line]}>
        {walk.stops.map(({ step, verdict }, at) => {
          const Icon = verdict ? ICONS[verdict] : step ? Check : Flag;
          return (
            <li key={at}>
              <button
                type="button"
                class={verdict}
                aria-current={at === index && 'step'}
                onClick={() => walk.goTo(at)}
              >
                <Icon size={18} />
                <b>{step ? formatStep(step) : t().endOfLine}</b>{' '}
                {verdict && <span class="verdict">{t().verdicts[verdict]}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function BestSolution({ review: { best, solutionCount, idea } }: { review: Review }): VNode {
  return (
    <div class="best-solution">
      <p class="label">{solutionCount > 0 ? t().natural : t().nearest}</p>
      <p class="formula">
        {formatExpression(best)} = {best.value}
      </p>
      {idea && <p>{describeIdea(idea)}</p>}
      <p class={`note ${solutionCount > 0 ? 'aside' : ''}`}>
        {solutionCount > 0 ? t().solutionCount(solutionCount) : t().noSolution}
      </p>
    </div>
  );
}
