import { t } from '../messages/index.ts';
import type { Who } from './who.ts';

/**
 * Frozen, since rounds and Names' schedule know them by their places. They are far apart, and four share each skin
 * tone, so that it never tells who somebody is.
 */
const PEOPLE: Who[] = [
  { skin: 0, measures: [-1.4, -2.3, 1.4, 1.8, -1.9, 1.9, 1.9, 2.1, -1.3, 1.8, -2.5, -1.3, 1.4] },
  { skin: 0, measures: [2.4, 1.6, 1.4, -2.3, 2.5, 1.9, -1.8, 2.1, -1.3, -2, 1.4, 2.3, 1.4] },
  { skin: 0, measures: [-1.4, -2.3, -2.2, 1.8, 2.5, -2.2, -1.8, -2, -1.3, -2, -2.5, 2.3, -2.3] },
  { skin: 0, measures: [2.4, 1.6, -2.2, -2.3, -1.9, -2.2, 1.9, -2, -1.3, 1.8, 1.4, -1.3, -2.3] },
  { skin: 3, measures: [1.3, 2, 2.2, 1.9, 2.2, 1.6, 2.2, 1.8, 2.3, 1.3, -1.9, -1.2, -2] },
  { skin: 3, measures: [1.3, -1.9, -2, -2.2, -2, 1.6, -1.7, 1.8, 2.3, 1.3, 1.8, 2.4, 1.7] },
  { skin: 3, measures: [1.3, 2, -2, -2.2, 2.2, -2.2, 2.2, -2.2, -1.8, -2.3, -1.9, 2.4, 1.7] },
  { skin: 3, measures: [1.3, -1.9, 2.2, 1.9, -2, -2.2, -1.7, -2.2, -1.8, -2.3, 1.8, -1.2, -2] },
  { skin: 5, measures: [1.7, -2.5, 1.7, -1.8, 1.8, -2.2, -1.8, -2, 1.6, 1.5, -2.4, -1.2, 2.1] },
  { skin: 5, measures: [-2.5, -2.5, -1.8, 2.2, 1.8, -2.2, 2.5, 1.8, -2.4, 1.5, 1.5, -1.2, -1.4] },
  { skin: 5, measures: [1.7, 1.7, -1.8, -1.8, -1.8, 2, 2.5, 1.8, -2.4, 1.5, -2.4, 2.4, 2.1] },
  { skin: 5, measures: [-2.5, 1.7, 1.7, 2.2, -1.8, 2, -1.8, -2, 1.6, 1.5, 1.5, 2.4, -1.4] },
  { skin: 7, measures: [2.1, -2.4, -2.3, 2.2, -2, -2.1, 2.4, 1.7, 0.1, -2.1, -1.5, 1.7, 2] },
  { skin: 7, measures: [2.1, 1.4, -2.3, 2.2, 2.4, 1.7, -1.5, -1.9, 0.1, -2.1, 2.5, -2.3, -1.6] },
  { skin: 7, measures: [-1.5, 1.4, 1.6, -2.2, -2, -2.1, -1.5, 1.7, 0.1, 1.6, 2.5, -2.3, 2] },
  { skin: 7, measures: [-1.5, -2.4, 1.6, -2.2, 2.4, 1.7, 2.4, -1.9, 0.1, 1.6, -1.5, 1.7, -1.6] },
];

export function bundledPeople(): { id: string; name: string; who: Who }[] {
  return PEOPLE.map((who, place) => ({ id: `person-${place + 1}`, name: t().drawnNames[place] ?? '', who }));
}
