import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import type { Keeping } from '../draft/editor.ts';
import { t } from '../messages/index.ts';

/** Chromium gives all local files one storage, so other pages can read what the single file keeps. */
export const isExposed = location.protocol === 'file:';

export function KeepingDialog({ answer }: Keeping): VNode {
  return (
    <Dialog title={t().keepHere} onClose={() => answer()}>
      <p>{t().exposed}</p>
      <p class="note">{t().saferPlaces}</p>
      <div class="button-grid">
        <Button label={t().keep} onClick={() => answer('keep')} />
        <Button look="primary" label={t().visitOnly} onClick={() => answer('visit')} />
      </div>
    </Dialog>
  );
}
