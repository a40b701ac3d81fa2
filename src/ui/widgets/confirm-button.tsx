import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Dialog } from './dialog.tsx';

type QuestionProps = {
  title: string;
  consequence: string;
  action: string;
  onAnswer(confirmed: boolean): void;
  children?: ComponentChildren;
};

/** Asks before what cannot be undone. Every way of closing it means no. */
export function ConfirmDialog({ title, consequence, action, onAnswer, children }: QuestionProps): VNode {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{consequence}</p>
      {children}
      <div class="button-grid">
        <button type="button" class="button" onClick={() => onAnswer(false)}>
          {common().cancel}
        </button>
        <button type="button" class="button danger" onClick={() => onAnswer(true)}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

type Props = { label: string; consequence: string; onConfirm(): void };

export function ConfirmButton({ label, consequence, onConfirm }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const answer = (confirmed: boolean): void => {
    setAsking(false);
    if (confirmed) onConfirm();
  };
  return (
    <>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && <ConfirmDialog title={label} consequence={consequence} action={label} onAnswer={answer} />}
    </>
  );
}
