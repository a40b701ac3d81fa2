import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../../../i18n/messages/index.ts';
import type { Player } from '../../../../storage/player.ts';
import { takeFocus, useGameKeys } from '../../../../ui/keyboard.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { VERDICT_TONES, type Walk, walkThrough } from '../../play/walk.ts';
import type { NumbersRound } from '../../rules/record.ts';
import { Target } from '../board/target.tsx';
import { Tiles } from '../board/tiles.tsx';
import { Sums } from '../sums.tsx';
import { search } from '../worker/search.ts';
import './review.css';

type Props = {
  player: Player;
  round: NumbersRound;
  label: string;
  side(walk: Walk): ComponentChildren;
  action: string;
  onAction(walk: Walk): void;
  onClose(): void;
};

/** A round on the board, a step at a time, with the coach's comments: a review, or a lesson's example. */
export function WalkBoard({ player, round, label, side, action, onAction, onClose }: Props): VNode {
  const walk = useLoaded(() => walkThrough(player, search.run, round), [round]);
  useGameKeys(({ key }) => {
    if (key !== 'Escape') return walk?.press(key) ?? key.startsWith('Arrow');
    onClose();
    return true;
  });
  return (
    <section class="numbers-game review" aria-label={label} tabIndex={-1} ref={takeFocus}>
      {walk && (
        <>
          <Target round={round} state={walk.stop.state} />
          <Tiles key={walk.cursor.value.line} state={walk.stop.state} coming={walk.stop.step} />
          <Comment walk={walk} />
          <div class="side">{side(walk)}</div>
          <div class="controls">
            <div>
              <Button label={common().close} onClick={onClose} />
              <StepButton walk={walk} by={-1} />
              <StepButton walk={walk} by={1} />
              <Button look="primary" label={action} onClick={() => onAction(walk)} />
            </div>
          </div>
        </>
      )}
    </section>
  );
}

function StepButton({ walk, by }: { walk: Walk; by: -1 | 1 }): VNode {
  const off = walk.stops[walk.cursor.value.index + by] === undefined;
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
        <b>{walk.heading}</b>{' '}
        {verdict && <span class={VERDICT_TONES[verdict]}>{coach().verdicts[verdict]}</span>}
      </p>{' '}
      <p>
        <Sums text={advice} />
      </p>
    </div>
  );
}
