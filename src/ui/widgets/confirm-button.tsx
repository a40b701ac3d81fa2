import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Button } from './button.tsx';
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
        <Button label={common().cancel} onClick={() => onAnswer(false)} />
        <Button look="danger" label={action} onClick={() => onAnswer(true)} />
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
      <Button look="danger" label={label} onClick={() => setAsking(true)} />
      {asking && <ConfirmDialog title={label} consequence={consequence} action={label} onAnswer={answer} />}
    </>
  );
}
