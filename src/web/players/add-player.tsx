import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import type { Shell } from '../../games/game.ts';
import { common } from '../../i18n/messages/index.ts';
import { Settings } from '../../storage/settings.ts';
import { memoryBackend, Store } from '../../storage/store.ts';
import { DialogButton } from '../../ui/widgets/dialog-button.tsx';
import { NameDialog } from '../../ui/widgets/name-button.tsx';
import { t } from '../messages/index.ts';
import { PlayerFields } from './player-fields.tsx';

export function AddPlayer({ shell }: { shell: Shell }): VNode {
  return (
    <DialogButton label={t().addPlayer}>
      {(close) => <AddDialog shell={shell} onClose={close} />}
    </DialogButton>
  );
}

function AddDialog({ shell, onClose }: { shell: Shell; onClose(): void }): VNode {
  // The answers wait here until there is a player to keep them.
  const answers = useMemo(() => new Settings(new Store(memoryBackend())), []);
  const add = (name: string): Result<unknown, string> => {
    const seat = shell.roster.add(name);
    if (seat.ok) shell.of(seat.value).settings.adopt(answers.chosen.value);
    return seat;
  };
  return (
    <NameDialog label={t().addPlayer} action={common().add} onName={add} onClose={onClose}>
      <PlayerFields settings={answers} />
    </NameDialog>
  );
}
