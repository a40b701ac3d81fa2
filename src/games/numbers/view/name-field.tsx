import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import type { Player } from '../../../storage/player.ts';
import { NAME_LENGTH } from '../../../storage/roster.ts';
import { Problem } from '../../../ui/widgets/problem.tsx';
import { TextField } from '../../../ui/widgets/text-field.tsx';

type Props = { player: Player; prompt?: string; onChange?(): void };

/** The name is saved as it is typed. While the text is refused, the player has the name that they came with. */
export function NameField({ player, prompt, onChange }: Props): VNode {
  const [name, setName] = useState(() => player.name() ?? '');
  const settled = useRef(player.name());
  const clash = (text: string): string | undefined => {
    if (text.trim() === '') return undefined;
    const checked = player.roster.checkName(text, player.seat);
    return checked.ok ? undefined : checked.reason;
  };
  const save = (text: string): void => {
    setName(text);
    player.roster.rename(player.seat, clash(text) ? (settled.current ?? '') : text, settled.current);
    onChange?.();
  };
  const confirm = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (event.key === 'Enter' && !event.isComposing && !clash(name))
      event.currentTarget.closest<HTMLElement>('[tabindex]')?.focus();
  };
  return (
    <>
      <TextField
        label={common().name}
        value={name}
        placeholder={prompt ?? common().nameNote}
        maxLength={NAME_LENGTH}
        onText={save}
        onKeyDown={confirm}
        onBlur={() => {
          settled.current = player.name();
        }}
      />
      <Problem text={clash(name)} />
    </>
  );
}
