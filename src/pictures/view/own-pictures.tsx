import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../games/recall/messages/index.ts';
import { setSetting } from '../../games/recall/play/settings.ts';
import type { RecallHost } from '../../games/recall/view/host.ts';
import { ConfirmButton } from '../../ui/widgets/confirm-button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { PACK_PREFIX } from '../bundled-sets.ts';
import { PACK_SIZE, type Pack } from '../picture-set.ts';
import { type Built, buildPack } from './build-set.ts';
import { fromDrop, fromFiles, fromServer, type Source } from './picture-sources.ts';

const SERVED_KEY = 'zihin:served-pictures';

type Importer = {
  busy: boolean;
  progress?: [number, number];
  built?: Built;
  add(source: Source): Promise<void>;
};

/** Makes a pack of whatever is chosen, dropped on the page or served by the command line, and selects it. */
export function usePictureImport(host: RecallHost): Importer {
  const [progress, setProgress] = useState<[number, number]>();
  const [built, setBuilt] = useState<Built>();
  const add = async ({ name, files }: Source): Promise<void> => {
    const result = await buildPack(name, files, (done, count) => setProgress([done, count]));
    if (result.pack.ok) {
      await host.packs.add(result.pack.value);
      host.settings.set(setSetting, PACK_PREFIX + result.pack.value.id);
    }
    setBuilt(result);
    setProgress(undefined);
  };
  const addServed = async (): Promise<void> => {
    const served = await fromServer();
    if (!served || served.stamp === host.ownStore.readText(SERVED_KEY)) return;
    await add(served);
    host.ownStore.writeText(SERVED_KEY, served.stamp);
  };
  useEffect(() => {
    if (host.servedLocally) void addServed();
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void fromDrop(event.dataTransfer).then(add);
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, onDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { busy: progress !== undefined, progress, built, add };
}

export function ImportReport({ importer: { progress, built } }: { importer: Importer }): VNode {
  const { pack, skipped = [] } = (!progress && built) || {};
  return (
    <div role="status" class={progress || pack ? 'card stack' : 'for-readers'}>
      {progress && <p>{t().reading(...progress)}</p>}
      {pack?.ok && <p>{t().added(pack.value.name || t().own, pack.value.pictures.length)}</p>}
      {pack?.ok === false && <p class="bad">{t().packSize(pack.reason, PACK_SIZE.min, PACK_SIZE.max)}</p>}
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

type Props = { host: RecallHost; importer: Importer; chosen: Pack | undefined };

export function OwnPictures({ host, importer, chosen }: Props): VNode {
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
            label={t().removePack(chosen.name || t().own)}
            consequence={t().removeNote}
            onConfirm={() => host.packs.remove(chosen.id)}
          />
        )}
      </div>
    </section>
  );
}
