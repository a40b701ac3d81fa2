import { ImageKind } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Content, Painted } from './page-pictures.ts';
import { type Box, heightOf, widthOf } from './pairing/boxes.ts';

const PORTRAIT = { side: 640, quality: 0.82 };
const SCAN = { side: 3000, quality: 0.92 };

/** As a data address. */
export async function drawPortrait(picture: Painted): Promise<string | undefined> {
  if (!picture.content) return undefined;
  const jpeg = await draw([picture], picture.box, PORTRAIT);
  const reader = new FileReader();
  reader.readAsDataURL(jpeg);
  await new Promise((done) => reader.addEventListener('loadend', done));
  return String(reader.result);
}

/** A scanner may write its page in strips or in layers. Undefined if none of them can be decoded. */
export async function drawScan(pictures: Painted[], area: Box): Promise<Blob | undefined> {
  return pictures.some(({ content }) => content) ? draw(pictures, area, SCAN) : undefined;
}

/** An area of the page, no larger than `side`, and no finer than its pictures are. */
async function draw(pictures: Painted[], area: Box, { side, quality }: typeof SCAN): Promise<Blob> {
  const finest = Math.max(...pictures.map(pixelsPerPoint));
  const scale = Math.min(finest, side / Math.max(widthOf(area), heightOf(area)));
  const [width = 1, height = 1] = [widthOf(area), heightOf(area)].map(
    (length) => Math.round(length * scale) || 1,
  );
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas');
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'medium' });
  context.fillRect(0, 0, width, height);
  for (const { content, matrix } of pictures) {
    if (!content) continue;
    const bitmap = await decode(content);
    context.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    context.transform(...matrix);
    // A picture's first row is at the top of a square whose y runs upwards.
    context.transform(1, 0, 0, -1, 0, 1);
    context.drawImage(bitmap, 0, 0, 1, 1);
    bitmap.close();
  }
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}

function pixelsPerPoint({ content, matrix: [a, b] }: Painted): number {
  return (content?.width ?? 0) / Math.hypot(a, b);
}

function decode({ width, height, kind, bytes }: Content): Promise<ImageBitmap> {
  if (kind === 'jpeg') return createImageBitmap(new Blob([bytes], { type: 'image/jpeg' }));
  const image = new ImageData(width, height);
  const pixels = image.data.fill(255);
  if (kind === ImageKind.RGBA_32BPP) pixels.set(bytes.subarray(0, pixels.length));
  else if (kind === ImageKind.RGB_24BPP)
    for (let from = 0, to = 0; from < bytes.length; from++, to += to % 4 === 2 ? 2 : 1)
      pixels[to] = bytes[from] ?? 0;
  else
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const isWhite = (bytes[y * Math.ceil(width / 8) + (x >> 3)] ?? 0) & (128 >> (x % 8));
        const at = 4 * (y * width + x);
        if (!isWhite) pixels.fill(0, at, at + 3);
      }
  return createImageBitmap(image);
}
