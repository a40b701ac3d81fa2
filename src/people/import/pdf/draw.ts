// On the page, because WebKit lets no worker of a local file decode a JPEG.
import { emptyCanvas, QUALITY, SIDE } from '../scale.ts';
import { type Box, heightOf, widthOf } from './pairing/boxes.ts';
import type { Drawable } from './roster.ts';

const SCAN = { side: 3000, quality: 0.92 };

/** As a data address. */
export async function drawPortrait(picture: Drawable): Promise<string> {
  const canvas = await draw([picture], picture.box, SIDE);
  return canvas.toDataURL('image/jpeg', QUALITY);
}

/** A scanner may write its page in strips or in layers. */
export async function drawScan(pictures: Drawable[], area: Box): Promise<Blob | null> {
  const canvas = await draw(pictures, area, SCAN.side);
  return new Promise((done) => canvas.toBlob(done, 'image/jpeg', SCAN.quality));
}

/** An area of the page, no larger than `side`, and no finer than its pictures are. */
async function draw(pictures: Drawable[], area: Box, side: number): Promise<HTMLCanvasElement> {
  const finest = Math.max(...pictures.map(pixelsPerPoint));
  const scale = Math.min(finest, side / Math.max(widthOf(area), heightOf(area)));
  const [width = 1, height = 1] = [widthOf(area), heightOf(area)].map(
    (length) => Math.round(length * scale) || 1,
  );
  const context = emptyCanvas(width, height);
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  for (const picture of pictures) {
    const bitmap = await decode(picture, Math.min(1, scale / pixelsPerPoint(picture)));
    context.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    context.transform(...picture.matrix);
    // A picture's first row is at the top of a square whose y runs upwards.
    context.transform(1, 0, 0, -1, 0, 1);
    context.drawImage(bitmap, 0, 0, 1, 1);
    bitmap.close();
  }
  return context.canvas;
}

function pixelsPerPoint({ width, matrix: [a, b] }: Drawable): number {
  return width / Math.hypot(a, b);
}

/** Asked for at its final size, a JPEG is shrunk off the main thread. */
function decode({ width, height, isJpeg, bytes }: Drawable, scale: number): Promise<ImageBitmap> {
  const source = isJpeg ? new Blob([bytes], { type: 'image/jpeg' }) : new ImageData(bytes, width, height);
  return createImageBitmap(source, {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'medium',
  });
}
