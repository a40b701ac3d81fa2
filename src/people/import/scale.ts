import { ok, type Result, refuse } from '../../core/result.ts';
import { PICTURE_LIMITS } from '../sets/picture-set.ts';

/** The longer side as it is kept: twice the size at which a phone shows it. */
export const SIDE = 640;
export const QUALITY = 0.82;
/** Safari encodes no WebP, and gives PNG instead. Two hundred larger than this would not fit in a backup. */
const LONGEST_DATA = 350_000;
/** An image holds all that it was given until the garbage collector comes, and freeing whole photos holds up the page. */
const HEADER_BYTES = 200_000;

/** Upright, and no longer than `side`. Rejects if it cannot be decoded. */
export async function decode(
  file: Blob,
  side = SIDE,
): Promise<Result<CanvasRenderingContext2D, 'tooManyPixels'>> {
  const natural = await measure(file.slice(0, HEADER_BYTES)).catch(() => measure(file));
  // Decoding takes four bytes a pixel, however small the file.
  if (natural.width * natural.height > PICTURE_LIMITS.megapixels * 1e6) return refuse('tooManyPixels');
  const context = canvasFor(natural, side);
  const { width, height } = context.canvas;
  // Asked for at this size, a photo is decoded, turned by its EXIF tag and shrunk off the main thread.
  const bitmap = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
  });
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return ok(context);
}

/** A picture as a data address, no larger than it is ever shown. */
export async function scaleDown(file: Blob): Promise<Result<string, 'tooManyPixels'>> {
  const decoded = await decode(file);
  return decoded.ok ? ok(dataOf(decoded.value)) : decoded;
}

/** An empty canvas of these proportions, no longer than `side`. */
export function canvasFor(size: { width: number; height: number }, side = SIDE): CanvasRenderingContext2D {
  const scale = Math.min(1, side / Math.max(size.width, size.height));
  const [width = 1, height = 1] = [size.width, size.height].map((length) => Math.ceil(length * scale));
  return Object.assign(emptyCanvas(width, height), { imageSmoothingQuality: 'high' });
}

export function emptyCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas');
  return context;
}

export function dataOf(context: CanvasRenderingContext2D): string {
  const cutOut = isSeeThrough(pixelsOf(context)) && context.canvas.toDataURL('image/webp', QUALITY);
  if (cutOut && cutOut.length <= LONGEST_DATA) return cutOut;
  return onWhite(context).toDataURL('image/jpeg', QUALITY);
}

export function onWhite(context: CanvasRenderingContext2D): HTMLCanvasElement {
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: 'white' });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export function loaded(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  });
}

/** From the file's header alone. */
function measure(file: Blob): Promise<{ width: number; height: number }> {
  const address = URL.createObjectURL(file);
  return loaded(address).finally(() => URL.revokeObjectURL(address));
}

function isSeeThrough({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] === 0) return true;
  return false;
}
