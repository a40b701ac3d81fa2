import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Dialog } from './dialog.tsx';

type Props = { label: string; consequence: string; onConfirm(): void };

/** A button for what cannot be undone. */
export function ConfirmButton({ label, consequence, onConfirm }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{consequence}</p>
          <div class="row spread">
            <button type="button" class="button" onClick={close}>
              {common().cancel}
            </button>
            <button type="button" class="button danger" onClick={confirm}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
