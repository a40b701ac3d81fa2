import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import type { Settings } from '../../storage/settings.ts';
import { useGameKeys } from '../keyboard.ts';
import { Button } from './button.tsx';
import { openHelp } from './help.tsx';

type Props = {
  settings: Settings;
  class: string;
  /** With none, the game cannot start yet. */
  onStart: (() => void) | undefined;
  note?: ComponentChildren;
  children: ComponentChildren;
};

/** The way into a game, by its button or by Enter. */
export function StartCard({ settings, class: className, onStart, note, children }: Props): VNode {
  useGameKeys(settings, ({ key, control, inField, repeat }) => {
    if (key === '?' && !inField) openHelp();
    else if (key === 'Enter' && !control && !inField && !repeat && onStart) onStart();
    else return false;
    return true;
  });
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <div class={`card stack start-card ${className}`} tabIndex={-1} ref={card}>
      {children}
      <Button look="primary" label={common().start} disabled={!onStart} onClick={onStart} />
      {note && <p class="note">{note}</p>}
    </div>
  );
}
