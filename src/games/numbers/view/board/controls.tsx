import { Lightbulb, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../messages/index.ts';
import { CONTROL_KEYS, type Control } from '../../play/keys.ts';
import type { NumbersPlay } from '../../play/play.ts';

type Props = { play: NumbersPlay; over: boolean; nextLabel: string | undefined };

export function Controls({ play, over, nextLabel }: Props): VNode {
  const button = (
    control: Control,
    look: string,
    icon?: ComponentChildren,
    label = t().controls[control],
  ): VNode => {
    const off = !play.can(control);
    // Undo runs out under the keyboard's focus, which a disabled button would drop.
    const keepsFocus = control === 'undo' && !over;
    return (
      <button
        type="button"
        class={`button ${look}`}
        title={`${label} (${CONTROL_KEYS[control]})`}
        disabled={off && !keepsFocus}
        aria-disabled={off}
        onClick={() => play.use(control)}
      >
        {icon}
        {label}
      </button>
    );
  };
  return (
    <div class="controls">
      {button('undo', '', <Undo2 size={18} />)}
      {button('hint', '', <Lightbulb size={18} />)}
      {button('accept', over ? '' : 'primary')}
      {button('solution', 'quiet')}
      {button('retry', 'quiet')}
      {button('newGame', over ? 'primary' : 'quiet', undefined, nextLabel)}
    </div>
  );
}
