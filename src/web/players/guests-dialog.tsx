import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { type Guest, seated } from '../../storage/backup/players.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Choice } from '../../ui/widgets/choice.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { t } from '../messages/index.ts';

type Props = { guests: Guest[]; onAnswer(guests: Guest[] | undefined): void };

/** Asks about each player of a backup who may already be on this device. */
export function GuestsDialog({ guests: asked, onAnswer }: Props): VNode {
  const [guests, setGuests] = useState(asked);
  const seat = (index: number, chosen: string | undefined): void =>
    setGuests(asked.map((guest, at) => (at === index ? seated(guest, chosen) : (guests[at] ?? guest))));
  return (
    <Dialog title={t().whoseBackup} onClose={() => onAnswer(undefined)}>
      <p>{t().whoseBackupNote}</p>
      {guests.map(
        ({ name, candidates, seat: chosen }, index) =>
          candidates.length > 0 && (
            <Choice
              key={index}
              label={name ? t().guestIs(name) : t().unnamedGuestIs}
              options={[undefined, ...candidates.map((member) => member.seat)]}
              value={chosen}
              name={(option) => candidates.find((member) => member.seat === option)?.label ?? t().someoneNew}
              onChange={(option) => seat(index, option)}
            />
          ),
      )}
      <div class="button-grid">
        <Button label={common().cancel} onClick={() => onAnswer(undefined)} />
        <Button look="primary" label={t().importBackup} onClick={() => onAnswer(guests)} />
      </div>
    </Dialog>
  );
}
