// Tells portraits from logos, backgrounds and scans, by their sizes and places.
import {
  type Box,
  heightOf,
  isMost,
  median,
  type Picture,
  rowsOf,
  shareRow,
  union,
  widthOf,
} from './boxes.ts';

const SMALLEST_SIDE = 16;

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 2;

export function isPortraitShaped(box: Box): boolean {
  const [shorter, longer] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
  return shorter >= SMALLEST_SIDE && longer < 2 * shorter;
}

/** The area that a page's one big picture covers, unless it is a background for portraits. */
export function scanAmong(pictures: Box[], page: { width: number; height: number }): Box | undefined {
  const wide = pictures.filter(
    (box) => widthOf(box) > 0.55 * page.width || heightOf(box) > 0.55 * page.height,
  );
  const covered = wide.reduce((sum, box) => sum + areaOf(box), 0) / (page.width * page.height);
  const others = pictures.filter((box) => !wide.includes(box) && isPortraitShaped(box));
  return covered > 0.2 && others.length < 2 && (covered < 0.9 || others.length === 0)
    ? union(wide)
    : undefined;
}

/** In reading order. */
export function portraitsAmong(pictures: Picture[]): Picture[] {
  const shaped = pictures.filter(isPortraitShaped);
  // A frame or a badge on every photo would otherwise be the usual picture.
  const distinct = [...new Map(shaped.map((picture) => [picture.digest, picture])).values()];
  const usualArea = median(distinct.map(areaOf));
  const sized = shaped.filter((box) => areaOf(box) > usualArea / 4 && areaOf(box) < usualArea * 5);
  const hasLike = (picture: Picture): boolean =>
    sized.some(
      (other) =>
        other.digest !== picture.digest &&
        (isNear(widthOf(other), widthOf(picture)) || isNear(heightOf(other), heightOf(picture))),
    );
  const isEven = isMost(sized, hasLike);
  const isLogo = (picture: Picture): boolean => {
    const others = sized.filter((other) => other.page === picture.page && other !== picture);
    const isFirst = others.every((other) => other.top > picture.top && !shareRow(other, picture));
    return isFirst && ((isEven && !hasLike(picture)) || headsEveryPage(picture, sized));
  };
  return rowsOf(sized.filter((picture) => !isLogo(picture) && !isTrimming(picture, sized))).flat();
}

function headsEveryPage(picture: Picture, all: Picture[]): boolean {
  const copies = all.filter(({ digest, top }) => digest === picture.digest && isNear(top, picture.top));
  return copies.length > 1 && copies.length === new Set(all.map(({ page }) => page)).size;
}

/** A frame or a shadow comes again and again, in the same place as a photo. */
function isTrimming(picture: Picture, all: Picture[]): boolean {
  const others = all.filter((other) => other !== picture);
  const covers = (other: Picture): boolean =>
    other.page === picture.page &&
    shareRow(other, picture) &&
    Math.abs(other.left - picture.left) < widthOf(picture) / 2;
  return others.some(({ digest }) => digest === picture.digest) && others.some(covers);
}
