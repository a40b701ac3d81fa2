import type { VNode } from 'preact';
import { t } from '../messages/index.ts';
import { type PictureSet, titleOf } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';

/** Says so, for as long as a set is in this page's memory and nowhere else. */
export function UnkeptNote({ sets, set }: { sets: PictureSets; set: PictureSet }): VNode | null {
  const why = sets.unkept.value.get(set.id);
  if (!why) return null;
  return (
    <p class={why === 'refused' ? 'bad' : 'note'}>
      {t().unkept[why](titleOf(set))} <a href="#/settings">{t().exportBackup}</a>
    </p>
  );
}
