import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { titleOf } from '../../../people/sets/picture-set.ts';
import type { PictureSets } from '../../../people/sets/picture-sets.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { t } from '../messages/index.ts';
import { listOf } from '../play/players.ts';

type Props = { sets: PictureSets; list: string; onList(list: string): void };

/** Writes a picture set's names into the list of players, where those who are away can be struck out. */
export function FromSet({ sets, list, onList }: Props): VNode | null {
  useEffect(() => void sets.load(), []);
  /** The list that was there before any set's took its place. */
  const [replaced, setReplaced] = useState<string>();
  const named = sets.all.value.filter(listOf);
  if (named.length === 0) return null;
  const take = (next: string, before: string | undefined): void => {
    setReplaced(before);
    onList(next);
  };
  return (
    <fieldset class="choice from-set">
      <legend class="label">{t().fromSet}</legend>
      <div class="row">
        {named.map((set) => (
          <Button key={set.id} label={titleOf(set)} onClick={() => take(listOf(set), replaced || list)} />
        ))}
        {replaced && replaced !== list && (
          <Button look="quiet" label={t().takeBack} onClick={() => take(replaced, undefined)} />
        )}
      </div>
    </fieldset>
  );
}
