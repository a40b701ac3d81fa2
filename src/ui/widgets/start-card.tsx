import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../i18n/messages/index.ts';
import { takeFocus, useGameKeys } from '../keyboard.ts';
import { Button } from './button.tsx';
import { openHelp } from './help.tsx';

type Props = {
  class: string;
  /** With none, the game cannot start yet. */
  onStart: (() => void) | undefined;
  note?: ComponentChildren;
  children: ComponentChildren;
};

/** The way into a game, by its button or by Enter. */
export function StartCard({ class: className, onStart, note, children }: Props): VNode {
  useGameKeys(({ key, control, inField, repeat }) => {
    if (key === '?' && !inField) openHelp();
    else if (key === 'Enter' && !control && !inField && !repeat && onStart) onStart();
    else return false;
    return true;
  });
  return (
    <div class={`card stack start-card ${className}`} tabIndex={-1} ref={takeFocus}>
      {children}
      <Button look="primary" label={common().start} disabled={!onStart} onClick={onStart} />
      {note && <p class="note">{note}</p>}
    </div>
  );
}
