import type { VNode } from 'preact';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import type { Keeping } from '../import/importer.ts';
import { t } from '../messages/index.ts';

/** Chromium gives all local files one storage, so other pages can read what the single file keeps. */
export const isExposed = location.protocol === 'file:';

export function KeepingDialog({ answer }: Pick<Keeping, 'answer'>): VNode {
  return (
    <Dialog title={t().keepHere} onClose={() => answer()}>
      <p>{t().exposed}</p>
      <p class="note">{t().saferPlaces}</p>
      <div class="button-grid">
        <button type="button" class="button" onClick={() => answer('keep')}>
          {t().keep}
        </button>
        <button type="button" class="button primary" onClick={() => answer('visit')}>
          {t().visitOnly}
        </button>
      </div>
    </Dialog>
  );
}
