import { signal } from '@preact/signals-core';
import { withoutAccents } from '../../../core/text.ts';
import type { Face } from '../../../people/faces.ts';

/** The faces to choose from, with the keyboard's cursor and filter. Neither is a move, so neither is saved. */
export class Palette {
  readonly filter = signal('');
  readonly cursor = signal(0);

  constructor(readonly all: () => Face[]) {}

  get visible(): Face[] {
    return filterFaces(this.all(), this.filter.value);
  }

  get selected(): Face | undefined {
    return this.visible[this.cursor.value];
  }

  setFilter(text: string): void {
    this.filter.value = text.trimStart();
    this.cursor.value = bestMatch(this.visible, text);
  }

  /** Shows every face again, with the cursor on this one. */
  showAll(id: string | undefined): void {
    this.filter.value = '';
    this.cursor.value = Math.max(
      0,
      this.all().findIndex((face) => face.id === id),
    );
  }

  /** Returns whether the key was an arrow. */
  move(key: string, columns: number): boolean {
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
    if (typeof stride !== 'number') return false;
    const [wanted, count] = [this.cursor.value + stride, this.visible.length];
    // The last row may be too short to have a face below this one.
    const rowsEnd = key === 'ArrowDown' ? Math.ceil(count / columns) * columns : count;
    if (wanted >= 0 && wanted < rowsEnd) this.cursor.value = Math.min(wanted, count - 1);
    return true;
  }
}

/** The faces whose names contain the text, whatever the case or accents. */
export function filterFaces(faces: readonly Face[], text: string): Face[] {
  const wanted = withoutAccents(text);
  return faces.filter(({ name }) => withoutAccents(name).includes(wanted));
}

/** Where the cursor goes among the matches: a name typed in full beats longer ones that contain it. */
function bestMatch(matches: readonly Face[], text: string): number {
  return Math.max(
    0,
    matches.findIndex(({ name }) => withoutAccents(name) === withoutAccents(text)),
  );
}
