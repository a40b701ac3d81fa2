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
