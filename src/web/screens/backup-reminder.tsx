import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Shell } from '../../games/game.ts';
import { common } from '../../i18n/messages/index.ts';
import { dismissReminder, needsReminder } from '../../storage/backup/safety.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { t } from '../messages/index.ts';
import { countHoldings, persistent } from '../storage/persistence.ts';

/** One quiet line, where much is at stake and neither the browser nor a backup keeps it safe. */
export function BackupReminder({ shell }: { shell: Shell }): VNode | null {
  const holdings = useLoaded(() => countHoldings(shell), [shell.history.revision.value]);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || persistent.value !== false || !holdings || !needsReminder(shell.store, holdings))
    return null;
  const dismiss = (): void => {
    dismissReminder(shell.store);
    setDismissed(true);
  };
  return (
    <div class="spread centred">
      <p class="note">
        {t().reminder} <a href="#/settings">{t().exportBackup}</a>
      </p>
      <IconButton label={common().close} onClick={dismiss} Icon={X} />
    </div>
  );
}
