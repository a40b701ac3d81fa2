import names from 'virtual:face-names';
import { locale } from '../i18n/locale.ts';
import { EMOJI_SETS, isEmoji } from './bundled-sets.ts';

export type Face = { id: string; name: string };

export function bundledName(id: string): string {
  return names[locale.value][id] ?? id;
}

export function bundledFaces({ set }: { set: string }): Face[] {
  return isEmoji(set) ? EMOJI_SETS[set].map((id) => ({ id, name: bundledName(id) })) : [];
}
