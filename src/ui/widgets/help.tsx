import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Help } from '../../i18n/help.ts';
import { common } from '../../i18n/messages/index.ts';
import { useListener } from '../use-listener.ts';
import { Dialog } from './dialog.tsx';

export function HelpText({ rules, keys }: Help): VNode {
  return (
    <>
      <ul class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <h3>{common().keys}</h3>
      <dl class="key-list">
        {keys.map(([key, meaning]) => [
          <dt key={key}>
            <kbd>{key}</kbd>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
    </>
  );
}

/** Shows the help of the page on screen, if it has any. */
export function openHelp(): void {
  dispatchEvent(new Event('zihin-help'));
}

export function HelpDialog(help: Help): VNode | null {
  const [isOpen, setOpen] = useState(false);
  useListener(['zihin-help'], () => setOpen(true));
  if (!isOpen) return null;
  return (
    <Dialog title={common().help} onClose={() => setOpen(false)}>
      <HelpText {...help} />
    </Dialog>
  );
}
