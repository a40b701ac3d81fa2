import type { Finished, Round } from '../core/round.ts';
import type { Pack } from '../pictures/picture-set.ts';

/** The history of finished rounds and the picture packs: IndexedDB in a browser, files in a terminal. */
export interface Archive {
  /** `rounds` runs oldest first. `unread` holds the records that are damaged or from a newer release. */
  read(): Promise<{ rounds: Finished<Round>[]; unread: unknown[] }>;
  /** Adds the rounds whose ids are new, and resolves to how many. Rejects if they could not be stored. */
  add(rounds: readonly Finished<Round>[]): Promise<number>;
  packs(): Promise<Pack[]>;
  addPack(pack: Pack): Promise<void>;
}
