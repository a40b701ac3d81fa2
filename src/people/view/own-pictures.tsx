import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmButton } from '../../ui/widgets/confirm-button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import type { Importer } from '../import/importer.ts';
import { fromFiles } from '../import/sources.ts';
import { t } from '../messages/index.ts';
import { type PictureSet, titleOf } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';

/** `from` is the page that the editor goes back to. */
export function editorAddress({ id }: PictureSet, from: string): string {
  return `#/pictures?${new URLSearchParams({ set: id, from })}`;
}

type Props = { importer: Importer; chosen: PictureSet | undefined; from: string };

/** The part of a game's start screen that adds, edits and removes sets. */
export function OwnPictures({ importer, chosen, from }: Props): VNode {
  return (
    <section class="stack">
      <h2>{t().own}</h2>
      <p class="note">{t().ownNote}</p>
      <div class="button-grid">
        <FileChoosers importer={importer} />
        {chosen && (
          <>
            <a class="button" href={editorAddress(chosen, from)}>
              {t().edit}
            </a>
            <RemoveSet sets={importer.sets} set={chosen} />
          </>
        )}
      </div>
    </section>
  );
}

/** No file is greyed out in the picker, since a picture is known by its content. */
export function FileChoosers({ importer }: { importer: Importer }): VNode {
  const add = (files: File[]): void => void importer.take(fromFiles(files));
  return (
    <>
      <FileButton label={t().chooseFiles} take="files" onFiles={add} />
      <FileButton label={t().chooseFolder} take="folder" onFiles={add} />
    </>
  );
}

export function RemoveSet({
  sets,
  set,
  onRemoved,
}: {
  sets: PictureSets;
  set: PictureSet;
  onRemoved?(): void;
}): VNode {
  const [failed, setFailed] = useState(false);
  const remove = async (): Promise<void> => {
    const { ok: removed } = await sets.remove(set.id);
    setFailed(!removed);
    if (removed) onRemoved?.();
  };
  return (
    <>
      <ConfirmButton label={t().removeSet(titleOf(set))} consequence={t().removeNote} onConfirm={remove} />
      <Problem text={failed ? t().notRemoved : undefined} />
    </>
  );
}
