import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../i18n/messages/index.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { DialogButton, type Opener } from './dialog-button.tsx';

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

type Props = Opener &
  Pick<QuestionProps, 'consequence' | 'children'> & { action?: string; onConfirm(): void };

export function ConfirmButton({ label, Icon, action = label, onConfirm, ...question }: Props): VNode {
  return (
    <DialogButton look="danger" label={label} Icon={Icon}>
      {(close) => {
        const answer = (confirmed: boolean): void => {
          close();
          if (confirmed) onConfirm();
        };
        return <ConfirmDialog title={label} action={action} onAnswer={answer} {...question} />;
      }}
    </DialogButton>
  );
}
