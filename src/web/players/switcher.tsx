import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Shell } from '../../games/game.ts';
import { locale } from '../../i18n/locale.ts';
import type { Member } from '../../storage/roster.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useListener } from '../../ui/use-listener.ts';
import { ConfirmDialog } from '../../ui/widgets/confirm-button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { MenuButton } from '../../ui/widgets/dialog-button.tsx';
import { t } from '../messages/index.ts';
import { switchPlayer } from '../storage/open.ts';
import './players.css';

const BackupOffer = onDemand(async () => (await import('./backup-offer.tsx')).BackupOffer);

/** The device's players, as this tab or any other changes them. */
export function useMembers({ roster }: Shell): Member[] {
  useListener(['storage'], () => roster.revision.value++);
  return useMemo(() => roster.all(), [roster.revision.value, locale.value]);
}

/** Who is playing. Someone who plays alone sees nothing of it. */
export function Switcher({ shell }: { shell: Shell }): VNode | null {
  const members = useMembers(shell);
  if (members.length < 2) return null;
  const label = (
    <>
      <span class="note">{t().playing}</span>{' '}
      <bdi>{members.find(({ seat }) => seat === shell.seat)?.label}</bdi>
    </>
  );
  return (
    <MenuButton look="switcher" label={label}>
      {(close) => (
        <Dialog title={t().whoPlays} onClose={close}>
          <ul class="plain-list stack players">
            {members.map((member) => (
              <li key={member.seat}>
                <PlayerButton shell={shell} member={member} onStay={close} />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </MenuButton>
  );
}

type Props = { shell: Shell; member: Member; onStay?(): void };

export function PlayerButton({ shell, member, onStay }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const isPlaying = member.seat === shell.seat;
  const change = (): void => switchPlayer(shell, member.seat);
  // A change of player loads the page again, which loses what is only in memory.
  const choose = (): void =>
    shell.history.held().length + shell.pictureSets.held().length > 0 ? setAsking(true) : change();
  return (
    <>
      <button
        type="button"
        class="button player"
        aria-current={isPlaying}
        onClick={isPlaying ? onStay : choose}
      >
        <bdi>{member.label}</bdi>
        {isPlaying && <Check size={18} />}
      </button>
      {asking && (
        <ConfirmDialog
          title={t().whoPlays}
          consequence={t().unsavedGoes}
          action={t().changeAnyway}
          onAnswer={(confirmed) => (confirmed ? change() : setAsking(false))}
        >
          <BackupOffer shell={shell} />
        </ConfirmDialog>
      )}
    </>
  );
}
