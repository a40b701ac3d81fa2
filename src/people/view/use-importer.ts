import { useEffect, useMemo } from 'preact/hooks';
import { SERVED_KEY } from '../../storage/roster.ts';
import type { Store } from '../../storage/store.ts';
import { useListener } from '../../ui/use-listener.ts';
import { Importer } from '../import/importer.ts';
import { scaleDown } from '../import/scale.ts';
import { fromDrop, fromServer, type Source } from '../import/sources.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { isExposed } from './keeping-dialog.tsx';

export type Device = { pictureSets: PictureSets; sharedStore: Store };

/** An importer that stops when its screen is left. */
export function useImporter(sets: PictureSets, onReady: (id: string) => void = () => undefined): Importer {
  const importer = useMemo(() => new Importer(sets, { scale: scaleDown, onReady, isExposed }), []);
  useEffect(() => importer.cancel, []);
  return importer;
}

/** Makes a set of whatever is dropped on the page or served by the command line. */
export function useSetImporter(
  { pictureSets, sharedStore }: Device,
  onReady: (id: string) => void,
): Importer {
  const importer = useImporter(pictureSets, onReady);
  useDrops((source) => importer.addFolder(source));
  useEffect(() => {
    let isHere = true;
    void fromServer().then(async (served) => {
      if (!served || !isHere || served.stamp === sharedStore.readText(SERVED_KEY)) return;
      await importer.addFolder(served);
      if (isHere) sharedStore.writeText(SERVED_KEY, served.stamp);
    });
    return () => {
      isHere = false;
    };
  }, []);
  return importer;
}

export function useDrops(take: (source: Source) => void): void {
  useListener(['dragover', 'drop'], (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void fromDrop(event).then(take);
  });
}
