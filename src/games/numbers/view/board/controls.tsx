import { Lightbulb, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../../../i18n/messages/index.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { CONTROL_KEYS, type Control } from '../../play/keys.ts';
import type { NumbersPlay } from '../../play/play.ts';
import type { FinishedNumbers } from '../../rules/record.ts';
import { ChallengeButton } from '../result/result-card.tsx';

type ButtonProps = {
  play: NumbersPlay;
  control: Control;
  look?: string;
  label?: string;
  children?: ComponentChildren;
};

function ControlButton({
  play,
  control,
  look = '',
  label = t().controls[control],
  children,
}: ButtonProps): VNode {
  const off = !play.can(control);
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={`${label} (${CONTROL_KEYS[control]})`}
      // Undo runs out under the keyboard's focus, which a disabled button would drop.
      disabled={off && control !== 'undo'}
      aria-disabled={off}
      onClick={() => play.use(control)}
    >
      {children}
      {label}
    </button>
  );
}

export function PlayControls({ play, inDaily }: { play: NumbersPlay; inDaily: boolean }): VNode {
  return (
    <div class="controls">
      <div>
        <ControlButton play={play} control="undo">
          <Undo2 size={18} />
        </ControlButton>
        <ControlButton play={play} control="hint">
          <Lightbulb size={18} />
        </ControlButton>
        <ControlButton play={play} control="accept" look="primary" />
      </div>
      <div>
        <ControlButton play={play} control="solution" look="quiet" />
        <ControlButton play={play} control="retry" look="quiet" />
        {play.can('newGame') && (
          <ControlButton
            play={play}
            control="newGame"
            look="quiet"
            label={inDaily ? common().next : undefined}
          />
        )}
      </div>
    </div>
  );
}

type ResultProps = { play: NumbersPlay; round: FinishedNumbers; inDaily: boolean; onReview(): void };

export function ResultControls({ play, round, inDaily, onReview }: ResultProps): VNode {
  const { ending, steps } = round.result;
  return (
    <div class="controls">
      <div>
        {ending === 'reveal' && <ControlButton play={play} control="accept" look="quiet" />}
        {ending !== 'reveal' && steps === 0 && play.can('solution') && (
          <ControlButton play={play} control="solution" look="quiet link" />
        )}
        <ChallengeButton round={round} />
      </div>
      <div>
        <Button look="review-button" label={t().review} onClick={onReview} />
        <ControlButton play={play} control="retry" />
        <ControlButton
          play={play}
          control="newGame"
          look="primary"
          label={inDaily ? common().next : undefined}
        />
      </div>
    </div>
  );
}
