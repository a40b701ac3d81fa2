// Pictures that others are cut from.
import type { Photo, Sheet } from '../draft/draft.ts';
import { type Box, findBoxes } from './boxes.ts';
import { canvasFor, dataOf, decode, loaded, onWhite, pixelsOf } from './scale.ts';

/** Enough for a face in a year group's photo, and within the largest canvas of an iPhone. */
const SHEET_SIDE = 4000;
const SEARCH_SIDE = 1200;
const GLANCE = { width: 10, height: 10 };
const ALPHA = 3;
const QUALITY = 0.92;
/** One is a portrait with a margin. */
const LEAST_BOXES = 2;

/** Where the photos are in a picture of many, as shares of its width and height. Empty for any other picture. */
export async function boxesIn(file: Blob): Promise<Box[]> {
  const decoded = await decode(file, SEARCH_SIDE);
  if (!decoded.ok) return [];
  const { width, height } = onWhite(decoded.value);
  const boxes = findBoxes(pixelsOf(decoded.value));
  return boxes.length < LEAST_BOXES
    ? []
    : boxes.map((box) => ({
        x: box.x / width,
        y: box.y / height,
        width: box.width / width,
        height: box.height / height,
      }));
}

/** Rejects if the file cannot be decoded. */
export async function sheetOf(file: Blob, about: Pick<Sheet, 'title' | 'digest' | 'isGrid'>): Promise<Sheet> {
  const decoded = await decode(file, SHEET_SIDE);
  const scaled =
    decoded.ok &&
    (await new Promise<Blob | null>((done) => onWhite(decoded.value).toBlob(done, 'image/jpeg', QUALITY)));
  if (!scaled) throw new Error('The picture could not be decoded.');
  return sheetAt(URL.createObjectURL(scaled), about);
}

/** The most that there is of a photo: its file while that can be read, and otherwise what was kept of it. */
export async function sheetOfPhoto({
  original,
  data,
  origin,
  key,
  digest = String(key),
}: Photo): Promise<Sheet> {
  const about = { title: origin, digest, isGrid: false };
  const whole = await original?.()
    .then((file) => sheetOf(file, about))
    .catch(() => undefined);
  return whole ?? sheetAt(data, about);
}

async function sheetAt(address: string, about: Pick<Sheet, 'title' | 'digest' | 'isGrid'>): Promise<Sheet> {
  const image = await loaded(address);
  const { width, height } = image;
  const draw = (box: Box, context: CanvasRenderingContext2D): CanvasRenderingContext2D => {
    const part = [box.x * width, box.y * height, box.width * width, box.height * height] as const;
    context.drawImage(image, ...part, 0, 0, context.canvas.width, context.canvas.height);
    return context;
  };
  return {
    ...about,
    address,
    width,
    height,
    cut: (box) => dataOf(draw(box, canvasFor({ width: box.width * width, height: box.height * height }))),
    glance: (box) => [...pixelsOf(draw(box, canvasFor(GLANCE))).data].filter((_, at) => at % 4 !== ALPHA),
  };
}
