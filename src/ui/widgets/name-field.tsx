import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { NAME_KEY, NAME_LENGTH } from '../../storage/player.ts';
import type { Store } from '../../storage/store.ts';
import { TextField } from './text-field.tsx';

export function NameField({ store }: { store: Store }): VNode {
  const [name, setName] = useState(() => store.readText(NAME_KEY) ?? '');
  const save = (text: string): void => {
    setName(text);
    store.writeText(NAME_KEY, text);
  };
  return (
    <TextField
      label={common().name}
      value={name}
      placeholder={common().nameNote}
      maxLength={NAME_LENGTH}
      onText={save}
    />
  );
}
