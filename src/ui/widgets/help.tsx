import { CircleHelp } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Help } from '../../i18n/help.ts';
import { common } from '../../i18n/messages/index.ts';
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

export function HelpButton({ onClick }: { onClick(): void }): VNode {
  return (
    <button type="button" class="button quiet" aria-label={common().help} onClick={onClick}>
      <CircleHelp />
    </button>
  );
}

export function HelpDialog({ help, onClose }: { help: Help; onClose(): void }): VNode {
  return (
    <Dialog title={common().help} onClose={onClose}>
      <HelpText {...help} />
    </Dialog>
  );
}
