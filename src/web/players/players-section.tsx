import { Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import type { Shell } from '../../games/game.ts';
import { common } from '../../i18n/messages/index.ts';
import { t as storage } from '../../storage/messages/index.ts';
import type { Member } from '../../storage/roster.ts';
import { ConfirmButton } from '../../ui/widgets/confirm-button.tsx';
import { NameButton } from '../../ui/widgets/name-button.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import { t } from '../messages/index.ts';
import { removePlayer } from '../storage/erase.ts';
import { AddPlayer } from './add-player.tsx';
import { BackupOffer } from './backup-offer.tsx';
import { PlayerButton, useMembers } from './switcher.tsx';

/** `onRenamed` is called once a name has changed. */
export function PlayersSection({ shell, onRenamed }: { shell: Shell; onRenamed(): void }): VNode {
  const { roster } = shell;
  const members = useMembers(shell);
  const [problem, setProblem] = useState<string>();
  const rename = ({ seat }: Member, text: string): Result<unknown, string> => {
    const name = roster.checkName(text, seat);
    if (name.ok) roster.rename(seat, name.value);
    if (name.ok) onRenamed();
    return name;
  };
  const remove = async ({ seat }: Member): Promise<void> => {
    const removed = await removePlayer(shell, seat);
    if (!removed.ok) setProblem(t().notDone(storage().causes[removed.reason]));
  };
  return (
    <section class="card stack">
      <h2>{t().players}</h2>
      <p class="note">{t().playersNote}</p>
      {members.length > 1 && (
        <ul class="plain-list stack players" aria-label={t().players}>
          {members.map((member) => (
            <li key={member.seat}>
              <PlayerButton shell={shell} member={member} />
              <NameButton
                label={t().rename(member.label)}
                Icon={Pencil}
                first={member.name}
                action={common().save}
                onName={(name) => rename(member, name)}
              />
              <ConfirmButton
                label={t().remove(member.label)}
                Icon={Trash2}
                consequence={t().removeNote}
                action={t().removeAction}
                onConfirm={() => remove(member)}
              >
                <BackupOffer shell={shell} />
              </ConfirmButton>
            </li>
          ))}
        </ul>
      )}
      <Problem text={problem} />
      <AddPlayer shell={shell} />
    </section>
  );
}
