import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OWN_PREFIX } from '../../../pictures/bundled-sets.ts';
import { type PictureSet, SET_SIZE } from '../../../pictures/picture-set.ts';
import { type Built, buildSet } from '../../../pictures/view/build-set.ts';
import { fromDrop, fromFiles, fromServer, type Source } from '../../../pictures/view/picture-sources.ts';
import { ConfirmButton } from '../../../ui/widgets/confirm-button.tsx';
import { FileButton } from '../../../ui/widgets/file-button.tsx';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { setSetting } from '../play/settings.ts';

const SERVED_KEY = 'zihin:served-pictures';

type Importer = {
  busy: boolean;
  progress?: [number, number];
  built?: Built;
  add(source: Source): Promise<void>;
};

/** Makes a set of whatever is chosen, dropped on the page or served by the command line, and selects it. */
export function usePictureImport(shell: Shell): Importer {
  const [progress, setProgress] = useState<[number, number]>();
  const [built, setBuilt] = useState<Built>();
  const add = async ({ name, files }: Source): Promise<void> => {
    const result = await buildSet(name, files, (done, count) => setProgress([done, count]));
    if (result.set.ok) {
      const { id } = await shell.pictureSets.add(result.set.value);
      shell.settings.set(setSetting, OWN_PREFIX + id);
    }
    setBuilt(result);
    setProgress(undefined);
  };
  const addServed = async (): Promise<void> => {
    const served = await fromServer();
    if (!served || served.stamp === shell.tabStore.readText(SERVED_KEY)) return;
    await add(served);
    shell.tabStore.writeText(SERVED_KEY, served.stamp);
  };
  useEffect(() => {
    void addServed();
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void fromDrop(event).then(add);
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, onDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { busy: progress !== undefined, progress, built, add };
}

export function ImportReport({ importer: { progress, built } }: { importer: Importer }): VNode {
  const { set, skipped = [] } = (!progress && built) || {};
  return (
    <div role="status" class={progress || set ? 'card stack' : 'for-readers'}>
      {progress && <p>{t().reading(...progress)}</p>}
      {set?.ok && <p>{t().added(set.value.name || t().own, set.value.pictures.length)}</p>}
      {set?.ok === false && <p class="bad">{t().setSize(set.reason, SET_SIZE.min, SET_SIZE.max)}</p>}
      {skipped.length > 0 && (
        <div class="note">
          <b>{t().skipped}</b>
          <ul class="plain-list">
            {skipped.map(({ name, reason }, index) => (
              <li key={index}>
                <bdi>{name}</bdi>: {t().skipReasons[reason]}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

type Props = { shell: Shell; importer: Importer; chosen: PictureSet | undefined };

export function OwnPictures({ shell, importer, chosen }: Props): VNode {
  const add = (files: File[]): void => {
    scrollTo(0, 0);
    void importer.add(fromFiles(files));
  };
  return (
    <section class="stack">
      <h2>{t().own}</h2>
      <p class="note">{t().ownNote}</p>
      <div class="row">
        <FileButton
          label={t().chooseFiles}
          accept="image/png,image/jpeg,image/webp,image/gif"
          take="files"
          onFiles={add}
        />
        <FileButton label={t().chooseFolder} take="folder" onFiles={add} />
        {chosen && (
          <ConfirmButton
            label={t().removeSet(chosen.name || t().own)}
            consequence={t().removeNote}
            onConfirm={() => shell.pictureSets.remove(chosen.id)}
          />
        )}
      </div>
    </section>
  );
}
