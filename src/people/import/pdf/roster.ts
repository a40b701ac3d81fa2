import type { Result } from '../../../core/result.ts';
import type { Matrix } from './matrix.ts';
import type { Box } from './pairing/boxes.ts';
import type { Pairing } from './pairing/pair.ts';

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

/** `bytes` are a JPEG's, or else four a pixel. `matrix` puts the unit square on the page, and `box` is what shows. */
export type Drawable = {
  digest: string;
  matrix: Matrix;
  box: Box;
  width: number;
  height: number;
  isJpeg: boolean;
  bytes: Uint8ClampedArray<ArrayBuffer>;
};

/** What the worker makes of the file, and of a page's number. `scanAreas` has an entry for every page. */
export type Answers = {
  plan: Result<Pairing & { scanAreas: (Box | undefined)[] }, Refusal>;
  pictures: Drawable[];
};

export type Report<Kind extends keyof Answers = keyof Answers> =
  { surveyed: [page: number, count: number] } | { answer: Answers[Kind] };
