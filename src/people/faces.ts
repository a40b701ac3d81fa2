import names from 'virtual:face-names';
import { locale } from '../i18n/locale.ts';
import { BUNDLED_SETS, isBundled } from './bundled-sets.ts';

export type Face = { id: string; name: string };

export function bundledName(id: string): string {
  return names[locale.value][id] ?? id;
}

export function bundledFaces(set: string): readonly string[] {
  return isBundled(set) ? BUNDLED_SETS[set] : [];
}
