import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import { common } from '../../i18n/messages/index.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { DialogButton, type Opener } from './dialog-button.tsx';
import { Problem } from './problem.tsx';
import { TextField } from './text-field.tsx';

type Props = Opener & {
  first?: string;
  action: string;
  /** If it refuses the name, the dialog stays open and says why. */
  onName(name: string): Result<unknown, string>;
};

/** Asks for a name, in a dialog. */
export function NameButton(props: Props): VNode {
  return <DialogButton {...props}>{(close) => <NameDialog {...props} onClose={close} />}</DialogButton>;
}

type DialogProps = Props & { onClose(): void; children?: ComponentChildren };

/** `children` are further fields, which are confirmed with the name. */
export function NameDialog({ label, first = '', action, onName, onClose, children }: DialogProps): VNode {
  const [name, setName] = useState(first);
  const [problem, setProblem] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.select(), []);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), [problem]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const taken = onName(name);
    if (taken.ok) onClose();
    else setProblem(taken.reason);
  };
  return (
    <Dialog title={label} onClose={onClose}>
      <form class="stack" onSubmit={submit} ref={form}>
        <TextField label={common().name} value={name} aria-invalid={!!problem} onText={setName} />
        <Problem text={problem} />
        {children}
        <Button look="primary" label={action} type="submit" />
      </form>
    </Dialog>
  );
}
