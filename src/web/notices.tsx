import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../i18n/messages/index.ts';
import { t as storage } from '../storage/messages/index.ts';
import type { Problems } from '../storage/problems.ts';
import { roundUnderWay } from '../ui/watching.ts';
import { t } from './messages/index.ts';
import { updateReady } from './updates.ts';

export function Notices({ problems }: { problems: Problems }): VNode {
  return (
    <aside class="notices">
      {problems.seen.value.map((problem) => (
        <Notice key={problem} text={storage().problems[problem]} />
      ))}
      {updateReady.value && !roundUnderWay.value && (
        <Notice key="update" text={t().updateReady}>
          <button type="button" class="button quiet link" onClick={() => location.reload()}>
            {t().update}
          </button>
        </Notice>
      )}
    </aside>
  );
}

/** Floats over the title bar, so that nothing under it moves. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }): VNode | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="card notice">
      <p role="alert">{text}</p>
      {children}
      <button
        type="button"
        class="button quiet"
        aria-label={common().close}
        onClick={() => setDismissed(true)}
      >
        <X size={20} />
      </button>
    </div>
  );
}
