import { Lightbulb, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../../../i18n/messages/index.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { CONTROL_KEYS, type Control, DECLARE_KEY } from '../../play/keys.ts';
import type { NumbersPlay } from '../../play/play.ts';
import { takesDeclarations } from '../../rules/modes.ts';

type ButtonProps = {
  play: NumbersPlay;
  control: Control;
  look?: string;
  label?: string;
  children?: ComponentChildren;
};

export function ControlButton({ play, control, label = t().controls[control], ...rest }: ButtonProps): VNode {
  const off = !play.can(control);
  return (
    <Button
      {...rest}
      label={label}
      title={`${label} (${CONTROL_KEYS[control]})`}
      // Undo runs out under the keyboard's focus, which a disabled button would drop.
      disabled={off && control !== 'undo'}
      aria-disabled={off}
      onClick={() => play.use(control)}
    />
  );
}

type Props = { play: NumbersPlay; inSeries: boolean };

export function NewGameButton({ play, inSeries, look }: Props & { look?: string }): VNode {
  return (
    <ControlButton play={play} control="newGame" look={look} label={inSeries ? common().next : undefined} />
  );
}

/** `onDeclare` is undefined while its field is open. */
export function PlayControls({
  onDeclare,
  ...props
}: Props & { onDeclare: (() => void) | undefined }): VNode {
  const { play } = props;
  const round = play.table.current.value?.round;
  const { action } = t().declare;
  return (
    <div class="controls">
      <div>
        <ControlButton play={play} control="undo">
          <Undo2 size={18} />
        </ControlButton>
        {round && takesDeclarations(round) ? (
          <>
            <ControlButton play={play} control="accept" />
            <Button
              look={onDeclare && 'primary'}
              label={action}
              title={`${action} (${DECLARE_KEY})`}
              disabled={!onDeclare || !play.can('declare')}
              onClick={onDeclare}
            />
          </>
        ) : (
          <>
            <ControlButton play={play} control="hint">
              <Lightbulb size={18} />
            </ControlButton>
            <ControlButton play={play} control="accept" look="primary" />
          </>
        )}
      </div>
      <div>
        <ControlButton play={play} control="solution" look="quiet" />
        <ControlButton play={play} control="retry" look="quiet" />
        {play.can('newGame') && <NewGameButton {...props} look="quiet" />}
      </div>
    </div>
  );
}
