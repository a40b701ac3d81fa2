// The photos in a screenshot or scan of a roster.
import { type Box, commonColours, distance, type Pixels, pointsIn, samplesOf } from './colours.ts';
import { cellDistances, isOffPage, type Page, type Patch, patchesOn } from './patches.ts';

export type { Box };

/** For an unevenly lit scan, for JPEG's blur, and for a photo that is nearly the page's colour. */
const TOLERANCES = [30, 12, 3];
const SAME_COLOUR = 20;
const INK = 64;
/** A patch that fills this much of its box has straight edges. */
const RECTANGULAR = 0.87;
/** In heights, with its shoulders. An eye or a mouth is wider. */
const WIDEST_HEAD = 1.2;
const LEAST_BARE = 0.6;
const SAMPLES_ACROSS = 24;

/** The photos on a plain background, in reading order. None if the image is itself one photo. */
export function findBoxes(image: Pixels): Box[] {
  const samples = samplesOf(image, { x: 0, y: 0, width: image.width, height: image.height }, 50);
  const byMerit = (a: Patch[], b: Patch[]): number => meritOf(b, image) - meritOf(a, image);
  // The commonest colour may be a window's frame, or what lies between cards, so others are tried too.
  const [best = [], ...others] = commonColours(samples, 3, 6)
    .filter(({ share }) => share > 0.08)
    .map(({ colour }) => {
      const distances = cellDistances(image, colour);
      const readings = TOLERANCES.map((tolerance) => photosOn({ image, colour, tolerance }, distances));
      // A finer tolerance also takes in shadows and blur, so it has to be clearly better.
      return readings.reduce((kept, next) =>
        meritOf(next, image) > 1.04 * meritOf(kept, image) ? next : kept,
      );
    })
    .sort(byMerit);
  // The rows of a striped table have two backgrounds.
  const photos = [...best];
  for (const other of others.flat())
    if (best.some((photo) => isLikeInSize(photo, other)) && !photos.some((photo) => overlap(photo, other)))
      photos.push(other);
  return inReadingOrder(photos).map(({ x, y, width, height }) => ({ x, y, width, height }));
}

function photosOn(page: Page, distances: Uint8Array): Patch[] {
  const patches = patchesOn(page, distances);
  const candidates = patches.filter((patch) => isPhotoShaped(patch) && isVaried(patch, page));
  // A roster's photos are of one size, which a crest or an icon is not.
  const [photos = []] = candidates
    .map((model) => candidates.filter((other) => isLikeInSize(other, model)))
    .filter((group) => group.length > 1)
    .sort((a, b) => areaOf(b) - areaOf(a));
  // Two or three small things may be the eyes and mouth of one face.
  if (photos.length < 4 && areaOf(photos) < 0.02 * areaOf([page.image])) return [];
  if (isMost(photos, ({ fill }) => fill > RECTANGULAR)) return photos;
  // Without frames, they may be people before a plain wall, or the parts of one portrait.
  const isListed = (photo: Patch): boolean =>
    photo.width < WIDEST_HEAD * photo.height &&
    photos.some((other) => isInLine(photo, other)) &&
    hasCaption(photo, patches, page);
  const isRoster = isMost(photos, (photo) => photo.fill > RECTANGULAR || isListed(photo));
  return isRoster && isBareAround(photos, page) ? photos : [];
}

function isMost(photos: Patch[], isSo: (photo: Patch) => boolean): boolean {
  return photos.filter(isSo).length > photos.length / 2;
}

/** Whether two stand in one row or one column. */
function isInLine(a: Box, b: Box): boolean {
  const isRow = Math.abs(a.y + a.height - b.y - b.height) < 0.1 * a.height;
  const isColumn = Math.abs(a.x + a.width / 2 - b.x - b.width / 2) < 0.1 * a.width;
  return (isRow || isColumn) && !overlap(a, b);
}

/** Between and around its photos a page has little but text. A cheek or a backdrop soon ends. */
function isBareAround(photos: Box[], page: Page): boolean {
  const whole = { x: 0, y: 0, width: page.image.width, height: page.image.height };
  const points = photos
    .flatMap((photo) => pointsIn(widened(photo, photo.width), SAMPLES_ACROSS))
    .filter(([x, y]) => holds(whole, x, y) && !photos.some((photo) => holds(photo, x, y)));
  return points.filter(([x, y]) => !isOffPage(page, x, y)).length > LEAST_BARE * points.length;
}

/** More photos are better, then whole ones over bare heads, then photos over the cards that hold them. */
function meritOf(photos: Patch[], image: Pixels): number {
  const cover = areaOf(photos) / areaOf([image]);
  return photos.reduce((sum, { fill }) => sum + 1 + fill - 0.3 * cover, 0);
}

function isPhotoShaped({ width, height, fill }: Patch): boolean {
  return width > 0.45 * height && width < 1.6 * height && fill > 0.3;
}

function isLikeInSize(a: Box, b: Box): boolean {
  const isNear = (one: number, other: number, factor: number): boolean =>
    one < other * factor && other < one * factor;
  return isNear(a.height, b.height, 1.4) && isNear(a.width, b.width, 1.8);
}

/** A logo, a button or a grey stand-in for a photo has two colours at most. */
function isVaried(box: Box, page: Page): boolean {
  const samples = samplesOf(page.image, box, 14).filter(
    (colour) => distance(colour, page.colour) > page.tolerance,
  );
  return commonColours(samples, 2, SAME_COLOUR).reduce((sum, { share }) => sum + share, 0) < 0.93;
}

/** Whether there is ink near a photo that belongs to no patch. */
function hasCaption(photo: Box, patches: Box[], page: Page): boolean {
  const inked = { ...page, tolerance: INK };
  const around = widened(photo, Math.round(Math.max(40, photo.width / 2)));
  // A patch around the photo is a window or a card.
  const others = patches
    .filter((patch) => patch === photo || !holds(patch, photo.x, photo.y))
    .map((patch) => widened(patch, 4));
  let ink = 0;
  for (let y = around.y; y < around.y + around.height; y += 2)
    for (let x = around.x; x < around.x + around.width; x += 2) {
      const isStroke = isOffPage(inked, x, y) && !isOffPage(inked, x - 3, y) && !isOffPage(inked, x + 3, y);
      if (isStroke && !others.some((patch) => holds(patch, x, y)) && ++ink > 6) return true;
    }
  return false;
}

function inReadingOrder(boxes: Box[]): Box[] {
  const rows: Box[][] = [];
  for (const box of [...boxes].sort((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    // Compared with the lowest so far, so that a row of a skewed scan holds together.
    const last = row?.at(-1);
    if (row && last && box.y < last.y + last.height / 2) row.push(box);
    else rows.push([box]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.x - b.x));
}

function widened({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function holds(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function areaOf(boxes: { width: number; height: number }[]): number {
  return boxes.reduce((sum, { width, height }) => sum + width * height, 0);
}
