import names from 'virtual:face-names';
import { locale } from '../i18n/locale.ts';
import { BUNDLED_SETS, isBundled } from './bundled-sets.ts';

export type Face = { id: string; name: string };

/** One of the player's own pictures has its name for an id. */
export function faceName(set: string, id: string): string {
  return (isBundled(set) && names[locale.value][id]) || id;
}

export function bundledFaces(set: string): readonly string[] {
  return isBundled(set) ? BUNDLED_SETS[set] : [];
}

/** The faces whose names contain the text, whatever the case or accents. */
export function filterFaces(faces: readonly Face[], text: string): Face[] {
  const wanted = fold(text);
  return faces.filter(({ name }) => fold(name).includes(wanted));
}

/** Where the cursor goes among the matches: a name typed in full beats longer ones that contain it. */
export function bestMatch(matches: readonly Face[], text: string): number {
  return Math.max(
    0,
    matches.findIndex(({ name }) => fold(name) === fold(text)),
  );
}

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i').trim();
}
