import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import type { Player } from '../../../storage/player.ts';
import { NAME_KEY, NAME_LENGTH } from '../../../storage/roster.ts';
import { Problem } from '../../../ui/widgets/problem.tsx';
import { TextField } from '../../../ui/widgets/text-field.tsx';
import { nameUnnamedScores } from '../scores/leaderboard.ts';

type Props = { player: Player; prompt?: string; onChange?(): void };

/** The name is saved as it is typed, and goes onto the scores that had none. */
export function NameField({ player, prompt, onChange }: Props): VNode {
  const [name, setName] = useState(() => player.store.readText(NAME_KEY) ?? '');
  const nameScores = useRef<(name: string) => void>(undefined);
  const clash = (text: string): string | undefined => {
    if (text.trim() === '') return undefined;
    const checked = player.roster.checkName(text, player.place);
    return checked.ok ? undefined : checked.reason;
  };
  const save = (text: string): void => {
    setName(text);
    if (clash(text)) return;
    player.roster.rename(player.place, text);
    nameScores.current ??= nameUnnamedScores(player);
    nameScores.current(text);
    onChange?.();
  };
  return (
    <>
      <TextField
        label={common().name}
        value={name}
        placeholder={prompt ?? common().nameNote}
        maxLength={NAME_LENGTH}
        onText={save}
      />
      <Problem text={clash(name)} />
    </>
  );
}
