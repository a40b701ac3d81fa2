// Screenshots of one long page share a row or two, and nobody may be in the class twice.
import type { Batch, Incoming } from '../draft/draft.ts';

/** One photo may look like the next by chance, but not a run of them. */
const LEAST_RUN = 2;
/** Of 255: a box that was found a pixel further along differs by less. */
const MOST_DIFFERENCE = 5;

/** The photos with which a sheet begins, where the sheet before it ended with them. */
export function repeatedPhotos(batches: readonly Batch[]): Incoming[] {
  const sheets = batches.filter(({ sheets }) => sheets.length > 0).map(({ pictures }) => pictures);
  if (sheets.length < 2) return [];
  const glances = sheets.map((pictures) => pictures.map(({ from }) => from?.sheet.glance(from.box) ?? []));
  return sheets.flatMap((pictures, index) =>
    pictures.slice(0, sharedRun(glances[index - 1] ?? [], glances[index] ?? [])),
  );
}

function sharedRun(before: number[][], after: number[][]): number {
  for (let length = Math.min(before.length, after.length); length >= LEAST_RUN; length--)
    if (before.slice(-length).every((glance, at) => areAlike(glance, after[at] ?? []))) return length;
  return 0;
}

function areAlike(a: number[], b: number[]): boolean {
  const difference = a.reduce((sum, value, at) => sum + Math.abs(value - (b[at] ?? 0)), 0);
  return difference < MOST_DIFFERENCE * a.length;
}
