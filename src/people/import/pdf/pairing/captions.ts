// The text that would be each picture's, if the names were on a given side.
import {
  areAligned,
  gapAcross,
  gapDown,
  heightOf,
  median,
  middleOf,
  type Picture,
  rowsOf,
  shareColumn,
  shareRow,
  union,
} from './boxes.ts';
import type { Phrase, Strip } from './phrases.ts';

export const SIDES = ['below', 'above', 'right', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** `phrases` are in reading order. */
export type Caption = { picture: Picture; phrases: Phrase[] };

export const isBeside = (side: Side): boolean => side === 'right' || side === 'left';

export function gapTo(phrases: Phrase[], picture: Picture): number {
  return Math.min(...phrases.map((phrase) => Math.max(gapAcross(picture, phrase), gapDown(picture, phrase))));
}

export function captionsOn(side: Side, strip: Strip): Caption[] {
  const captions = strip.pictures.map((picture) => {
    const phrases = rowsOf((isBeside(side) ? besideIt : inItsColumn)(picture, side, strip)).flat();

    return { picture, phrases, gap: gapTo(phrases, picture) };
  });

  // Text further off than the rest belongs to something else. A short name or a short photo leaves more room.
  const usualGap = median(captions.map(({ gap }) => gap).filter(Number.isFinite));
  const tallest = Math.max(...strip.pictures.map(heightOf));
  return captions.map((caption) => {
    const size = median(caption.phrases.map(heightOf));
    const slack = isBeside(side) ? 12 * size : 1.5 * size + tallest - heightOf(caption.picture);
    return caption.gap > usualGap + slack ? { ...caption, phrases: [] } : caption;
  });
}

/** Line after line away from the picture, as far as a wide gap, another picture, or a line that two pictures share. */
function inItsColumn(picture: Picture, side: Side, { pictures, phrases }: Strip): Phrase[] {
  const distanceTo = (item: Phrase | Picture): number =>
    side === 'below' ? middleOf(item)[1] - picture.bottom : picture.top - middleOf(item)[1];
  const isInLine = (item: Phrase | Picture): boolean => distanceTo(item) > 0 && shareColumn(item, picture);
  const room = Math.min(...pictures.filter(isInLine).map((other) => gapDown(other, picture)));
  const neighbours = pictures.filter((other) => other !== picture && shareRow(other, picture));
  const taken: Phrase[] = [];
  for (const phrase of phrases.filter(isInLine).sort((a, b) => distanceTo(a) - distanceTo(b))) {
    const last = taken.at(-1);
    const widestGap = last ? 1.2 * Math.min(heightOf(last), heightOf(phrase)) : 0.6 * heightOf(picture);
    if (distanceTo(phrase) > room || gapDown(last ?? picture, phrase) > widestGap) break;
    if (neighbours.some((other) => shareColumn(other, phrase))) break;
    const isEnded = taken.some(({ words }) => words) && !/[,-]$/.test(last?.words ?? '');
    if (isEnded && side === 'below' && last?.page !== phrase.page) break;
    if (isEnded && !taken.some((other) => areAligned(other, phrase) || shareRow(other, phrase))) break;
    taken.push(phrase);
  }
  return taken;
}

/** As far as the next column of pictures, even in a row where that has no photo. */
function besideIt(picture: Picture, side: Side, { pictures, phrases }: Strip): Phrase[] {
  const isOnSide = (item: Phrase | Picture): boolean =>
    side === 'right' ? item.left > picture.right - 1 : item.right < picture.left + 1;
  const room = Math.min(...pictures.filter(isOnSide).map((other) => gapAcross(other, picture)));
  const near = phrases.filter(
    (phrase) => phrase.page === picture.page && isOnSide(phrase) && gapAcross(phrase, picture) < room,
  );
  const taken = near.filter((phrase) => shareRow(phrase, picture));
  const size = median(taken.map(heightOf));
  if (taken.length === 0 || heightOf(union(taken)) < heightOf(picture) - 1.5 * size) return taken;
  // Text that fills the picture's height may run on above and below it.
  const outside = near.filter((phrase) => !pictures.some((other) => shareRow(other, phrase)));
  for (const phrase of outside.sort((a, b) => gapDown(a, picture) - gapDown(b, picture)))
    if (gapDown(union(taken), phrase) < size / 2) taken.push(phrase);
  return taken;
}

/** How wide a line above or below a picture may be expected to grow before it is broken. */
export function lineWidthAmong(pictures: Picture[]): number {
  const pitches = rowsOf(pictures).flatMap((row) =>
    row.slice(1).map(({ left }, index) => left - (row[index]?.left ?? 0)),
  );
  return pitches.length > 0 ? 0.75 * median(pitches) : Number.POSITIVE_INFINITY;
}
