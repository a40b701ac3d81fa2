import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { common } from '../i18n/messages/index.ts';
import { Button } from './widgets/button.tsx';
import { IconButton } from './widgets/icon-button.tsx';

export type Notice = { id: string; text: string; action?: { label: string; run(): void } };

/** What the shell has to tell the player. Each screen shows it where it covers no control. */
export const Notices = createContext<readonly Notice[]>([]);

const dismissed = signal<readonly string[]>([]);

export function NoticeArea(): VNode {
  const notices = useContext(Notices).filter(({ id }) => !dismissed.value.includes(id));
  const dismiss = (id: string): void => {
    dismissed.value = [...dismissed.value, id];
  };
  return (
    <div class="notices">
      {notices.map(({ id, text, action }) => (
        <div key={id} class="card spread notice">
          <p role="alert">{text}</p>
          {action && <Button look="quiet link" label={action.label} onClick={action.run} />}
          <IconButton label={common().close} onClick={() => dismiss(id)} Icon={X} />
        </div>
      ))}
    </div>
  );
}
