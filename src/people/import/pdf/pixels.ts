import { ImageKind } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Content, Painted } from './page-pictures.ts';
import type { Drawable } from './roster.ts';

/** In a form that a browser can draw, with bytes of its own. Undefined if it could not be decoded. */
export function drawable({ content, ...place }: Painted): Drawable | undefined {
  if (!content) return undefined;
  const { width, height, kind, bytes } = content;
  const isJpeg = kind === 'jpeg';
  return { ...place, width, height, isJpeg, bytes: isJpeg ? new Uint8ClampedArray(bytes) : rgbaOf(content) };
}

function rgbaOf({ width, height, kind, bytes }: Content): Drawable['bytes'] {
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  if (kind === ImageKind.RGBA_32BPP) pixels.set(bytes.subarray(0, pixels.length));
  if (kind === ImageKind.RGB_24BPP)
    for (let at = 0; at < bytes.length; at++) pixels[at + Math.floor(at / 3)] = bytes[at] ?? 0;
  if (kind === ImageKind.GRAYSCALE_1BPP)
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const isWhite = (bytes[y * Math.ceil(width / 8) + (x >> 3)] ?? 0) & (128 >> (x % 8));
        const at = 4 * (y * width + x);
        if (!isWhite) pixels.fill(0, at, at + 3);
      }
  return pixels;
}
