import svgById from 'virtual:face-pictures';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isBundled, OWN_PREFIX } from '../bundled-sets.ts';
import { bundledFaces, bundledName } from '../faces.ts';
import { t } from '../messages/index.ts';
import type { PictureSet } from '../sets/picture-set.ts';
import type { Picture } from '../sets/record.ts';
import './face.css';

/** A set's faces as the pages need them. */
export type Pictures = {
  set: string;
  ids: readonly string[];
  source(id: string): string | undefined;
  name(id: string): string;
};

export function picturesOf(set: string, ownSets: readonly PictureSet[]): Pictures {
  if (isBundled(set)) {
    const source = (id: string): string | undefined =>
      svgById[id] && `data:image/svg+xml,${encodeURIComponent(svgById[id])}`;
    return { set, ids: bundledFaces(set), source, name: bundledName };
  }
  const pictures = ownSets.find(({ id }) => OWN_PREFIX + id === set)?.faces ?? [];
  // A past round may name a picture that was since retaken, or give only its name.
  const find = (wanted: string): Picture | undefined =>
    pictures.find(({ id }) => id === wanted) ??
    pictures.find(({ formerIds, name }) => formerIds.includes(wanted) || name === wanted);
  return {
    set,
    ids: pictures.map(({ id }) => id),
    source: (id) => find(id)?.data,
    name: (id) => find(id)?.name ?? t().gone,
  };
}

type Props = { pictures: Pictures; id: string; decorative?: boolean };

export function FaceImage({ pictures, id, decorative }: Props): VNode {
  const name = pictures.name(id);
  const source = pictures.source(id);
  // The pictures of a past game may have been removed since.
  if (!source) return <span class="face missing">{name}</span>;
  return (
    <img
      class="face"
      src={source}
      alt={decorative ? '' : name}
      title={decorative ? undefined : name}
      draggable={false}
    />
  );
}

export function FaceRow({ pictures, ids }: { pictures: Pictures; ids: readonly string[] }): VNode {
  return (
    <div class="face-row">
      {ids.map((id) => (
        <FaceImage key={id} pictures={pictures} id={id} decorative />
      ))}
    </div>
  );
}

/** The browser keeps a picture parsed for as long as something holds it. */
const warmed = new Map<string, HTMLImageElement>();

/** Has the bundled faces parsed one to a task, since a palette's worth at once would hold up a phone. */
export function useWarmed({ set, ids, source }: Pictures): void {
  useEffect(() => {
    const waiting = isBundled(set) ? ids.filter((id) => !warmed.has(id)) : [];
    const timer = setInterval(() => {
      const id = waiting.pop();
      if (id === undefined) clearInterval(timer);
      else warmed.set(id, Object.assign(new Image(), { src: source(id) }));
    });
    return () => clearInterval(timer);
  }, [set]);
}
