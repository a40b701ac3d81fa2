import { ok, type Result, refuse } from '../../core/result.ts';
import { PICTURE_LIMITS } from '../sets/picture-set.ts';

/** The longer side as it is kept: twice the size at which a phone shows it. */
const SIDE = 640;
const QUALITY = 0.82;
/** Safari encodes no WebP, and gives PNG instead. Two hundred larger than this would not fit in a backup. */
const LONGEST_DATA = 350_000;
/** An image holds all that it was given until the garbage collector comes, and freeing whole photos holds up the page. */
const HEADER_BYTES = 200_000;

/** A picture as a data address: upright, and no larger than it is ever shown. Rejects if it cannot be decoded. */
export async function scaleDown(file: Blob): Promise<Result<string, 'tooManyPixels'>> {
  const natural = await measure(file.slice(0, HEADER_BYTES)).catch(() => measure(file));
  // Decoding takes four bytes a pixel, however small the file.
  if (natural.width * natural.height > PICTURE_LIMITS.megapixels * 1e6) return refuse('tooManyPixels');
  const scale = Math.min(1, SIDE / Math.max(natural.width, natural.height));
  const [width = 1, height = 1] = [natural.width, natural.height].map((side) => Math.ceil(side * scale));
  // Asked for at this size, a photo is decoded, turned by its EXIF tag and shrunk off the main thread.
  const bitmap = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
  });
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas');
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const cutOut =
    isSeeThrough(context.getImageData(0, 0, width, height)) && canvas.toDataURL('image/webp', QUALITY);
  if (cutOut && cutOut.length <= LONGEST_DATA) return ok(cutOut);
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: 'white' });
  context.fillRect(0, 0, width, height);
  return ok(canvas.toDataURL('image/jpeg', QUALITY));
}

/** From the file's header alone. */
function measure(file: Blob): Promise<{ width: number; height: number }> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

function isSeeThrough({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] === 0) return true;
  return false;
}
