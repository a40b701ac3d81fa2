import svgById from 'virtual:face-pictures';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { EMOJI_SETS, isEmoji, OWN_PREFIX } from '../bundled-sets.ts';
import { bundledName } from '../faces.ts';
import { t } from '../messages/index.ts';
import { namedPictures, type PictureSet } from '../sets/picture-set.ts';
import type { Picture } from '../sets/record.ts';
import { svgSource } from '../svg-source.ts';
import './face.css';

/** A set's faces as the pages need them. */
export type Pictures = {
  set: string;
  ids: readonly string[];
  /** How many pictures there are of it. `nth` counts them from 0. */
  count(id: string): number;
  source(id: string, nth?: number): string | undefined;
  name(id: string): string;
};

/** A set in which each picture stands for itself. */
export function picturesOf(set: string, ownSets: readonly PictureSet[]): Pictures {
  if (isEmoji(set)) {
    const source = (id: string): string | undefined => svgById[id] && svgSource(svgById[id]);
    return { set, ids: EMOJI_SETS[set], count: () => 1, source, name: bundledName };
  }
  const pictures = ownSets.filter(({ id }) => OWN_PREFIX + id === set).flatMap(namedPictures);
  // A past round may name a picture that was since retaken, or give only its name.
  const find = (wanted: string): Picture | undefined =>
    pictures.find(({ id }) => id === wanted) ??
    pictures.find(({ formerIds, name }) => formerIds.includes(wanted) || name === wanted);
  return {
    set,
    ids: pictures.map(({ id }) => id),
    count: () => 1,
    source: (id) => find(id)?.data,
    name: (id) => find(id)?.name ?? t().gone,
  };
}

type Props = { pictures: Pictures; id: string; nth?: number; decorative?: boolean };

export function FaceImage({ pictures, id, nth, decorative }: Props): VNode {
  const name = pictures.name(id);
  const source = pictures.source(id, nth);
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
    const waiting = isEmoji(set) ? ids.filter((id) => !warmed.has(id)) : [];
    const timer = setInterval(() => {
      const id = waiting.pop();
      if (id === undefined) clearInterval(timer);
      else warmed.set(id, Object.assign(new Image(), { src: source(id) }));
    });
    return () => clearInterval(timer);
  }, [set]);
}
