import type { ReadonlySignal } from '@preact/signals';
import type { Pack } from '../../../pictures/picture-set.ts';
import type { PageHost } from '../../../ui/page.tsx';

export interface PackShelf {
  /** Empty until `load` has resolved. */
  all: ReadonlySignal<readonly Pack[]>;
  load(): Promise<unknown>;
  add(pack: Pack): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface RecallHost extends PageHost {
  packs: PackShelf;
  /** Whether the page may be served by `zihin`, which can offer a folder of pictures. */
  servedLocally: boolean;
}
