import { useMemo } from 'preact/hooks';
import type { Pictures } from '../../../people/view/face-image.tsx';
import { faceOnlySetting } from '../../../people/view/face-only-switch.tsx';
import { peopleOf } from '../../../people/view/people-of.ts';
import type { Shell } from '../../game.ts';

/** Kept between renders, since portraits and ovals are costly to draw again. */
export function usePeople({ pictureSets, settings }: Shell, set: string): Pictures {
  const ownSets = pictureSets.all.value;
  const isFaceOnly = settings.get(faceOnlySetting);
  return useMemo(() => peopleOf(set, ownSets, isFaceOnly), [set, ownSets, isFaceOnly]);
}
