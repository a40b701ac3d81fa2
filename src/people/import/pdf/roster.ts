import type { Result } from '../../../core/result.ts';

export type Roster = {
  /**
   * In reading order over all pages. `data` is a JPEG data address. `digest` is the same for the same photo, wherever
   * it stands. `name` is in the order in which it is said, or empty. `text` is what is printed with it, less addresses.
   */
  portraits: {
    data: string;
    digest: string;
    name: string;
    isDoubtful: boolean;
    page: number;
    text: string;
  }[];
  /** People with a name and no photo, or with a placeholder that several share. */
  unpictured: string[];
  /** Pages that are one big picture. */
  scans: { page: number; image: Blob }[];
};

export type Refusal =
  'password' | 'damaged' | 'tooManyPages' | 'noPictures' | 'tooManyPictures' | 'tooManyPixels';

/** What the worker tells the page. */
export type Report = { progress: [done: number, count: number] } | { result: Result<Roster, Refusal> };
