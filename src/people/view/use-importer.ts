import { effect } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { SERVED_KEY } from '../../storage/roster.ts';
import type { Store } from '../../storage/store.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { hasUnsavedWork } from '../../ui/unsaved.ts';
import { useListener } from '../../ui/use-listener.ts';
import { Editor } from '../draft/editor.ts';
import { Importer } from '../import/importer.ts';
import { scaleDown } from '../import/scale.ts';
import { boxesIn, sheetOf } from '../import/sheets.ts';
import { fromDrop, fromServer } from '../import/sources.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { isExposed } from './keeping-dialog.tsx';

export type Device = { pictureSets: PictureSets; sharedStore: Store };

/** A screen that can import gives way to this for as long as there is a draft to save. */
export const WhoIsWho = onDemand(async () => (await import('../editor/who-is-who.tsx')).WhoIsWho);

/** One for the page, so that a draft outlasts a look at another screen. */
let shared: Importer | undefined;

function importerOf(sets: PictureSets): Importer {
  const editor = new Editor(sets, isExposed);
  effect(() => {
    hasUnsavedWork.value = editor.isChanged;
  });
  return new Importer(sets, editor, { scaleDown, boxesIn, sheetOf });
}

/** Takes whatever is dropped on the page, and stops reading when the screen is left. */
export function useImporter(sets: PictureSets, onReady: (id: string) => void): Importer {
  shared ??= importerOf(sets);
  const importer = shared;
  importer.onReady = onReady;
  useLayoutEffect(() => () => importer.leave(), []);
  useListener(['dragover', 'drop'], (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void fromDrop(event).then((source) => importer.take(source));
  });
  return importer;
}

/** Also takes the folder that the command line serves. */
export function useSetImporter(
  { pictureSets, sharedStore }: Device,
  onReady: (id: string) => void,
): Importer {
  const importer = useImporter(pictureSets, onReady);
  useEffect(() => {
    let isHere = true;
    void fromServer().then(async (served) => {
      if (
        !served ||
        !isHere ||
        importer.editor.isChanged ||
        served.stamp === sharedStore.readText(SERVED_KEY)
      )
        return;
      await importer.take(served);
      // A draft that a reload has lost is offered again.
      const stop = effect(() => {
        if (importer.editor.isChanged) return;
        if (isHere) sharedStore.writeText(SERVED_KEY, served.stamp);
        queueMicrotask(() => stop());
      });
    });
    return () => {
      isHere = false;
    };
  }, []);
  return importer;
}
