import {
  AnnotationMode,
  OPS,
  type PageViewport,
  type PDFPageProxy,
  Util,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { idOf } from '../../../core/random.ts';
import { boundsOf, type Matrix } from './matrix.ts';
import { type Box, heightOf, intersection, middleOf, widthOf } from './pairing/boxes.ts';

/** A JPEG's bytes, or else pixels of one of PDF.js's kinds. */
export type Content = {
  width: number;
  height: number;
  bytes: Uint8Array<ArrayBuffer>;
  kind: number | 'jpeg';
};
/** `matrix` puts the unit square on the page, and `box` is the part that shows. What cannot be decoded has no content. */
export type Painted = { content: Content | undefined; digest: string; matrix: Matrix; box: Box };

type Decoded = {
  width: number;
  height: number;
  kind: number;
  data: Uint8Array<ArrayBuffer>;
  bitmap?: ArrayBuffer;
};

const UNIT_SQUARE = [0, 0, 1, 1];
const DIGEST_BYTES = 4096;

/** Follows the page's drawing, as far as it moves and clips pictures. */
export async function picturesOn(page: PDFPageProxy, viewport: PageViewport): Promise<Painted[]> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const pictures: Painted[] = [];
  let matrix = viewport.transform as Matrix;
  let clip = boundsOf(matrix, page.view);
  let isClipping = false;
  const saved: [Matrix, Box][] = [];
  const transform = (by: Matrix | null): void => {
    if (by) matrix = Util.transform(matrix, by) as Matrix;
  };
  const clipTo = (corners: number[] | null): void => {
    if (corners) clip = intersection(clip, boundsOf(matrix, corners));
  };
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    switch (operator) {
      case OPS.save:
        saved.push([matrix, clip]);
        break;
      case OPS.paintFormXObjectBegin:
        saved.push([matrix, clip]);
        transform(args[0]);
        clipTo(args[1]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        [matrix, clip] = saved.pop() ?? [matrix, clip];
        break;
      case OPS.transform:
        transform(args);
        break;
      case OPS.clip:
      case OPS.eoClip:
        isClipping = true;
        break;
      case OPS.constructPath:
        if (isClipping) clipTo(args[2]);
        isClipping = false;
        break;
      case OPS.paintImageXObject: {
        const box = intersection(clip, boundsOf(matrix, UNIT_SQUARE));
        if (widthOf(box) <= 0 || heightOf(box) <= 0) break;
        const content = await contentOf(page, args[0]);
        pictures.push({ content, matrix, box, digest: content ? digestOf(content, matrix, box) : args[0] });
      }
    }
  }
  // PDF.js would try to close each JPEG, taking it for a bitmap.
  for (const [, object] of page.objs) delete object?.bitmap;
  page.cleanup();
  return pictures;
}

async function contentOf(page: PDFPageProxy, id: string): Promise<Content | undefined> {
  const objects = id.startsWith('g_') ? page.commonObjs : page.objs;
  const decoded = await new Promise<Decoded | null>((resolve) => objects.get(id, resolve));
  if (!decoded) return undefined;
  const { width, height, kind, data, bitmap } = decoded;
  return bitmap
    ? { width, height, kind: 'jpeg', bytes: new Uint8Array(bitmap) }
    : { width, height, kind, bytes: data };
}

/** Of bytes spread over the picture, and roughly which part of it shows: a page may cut many faces from one. */
function digestOf({ bytes }: Content, matrix: Matrix, box: Box): string {
  // An even stride could meet nothing but the opacity of each pixel.
  const stride = Math.floor(bytes.length / DIGEST_BYTES) | 1;
  const sample = Array.from(
    { length: Math.ceil(bytes.length / stride) },
    (_, index) => bytes[index * stride],
  );
  const middle = middleOf(box);
  Util.applyInverseTransform(middle, matrix);
  return idOf(`${bytes.length} ${sample} ${middle.map((share) => Math.round(share * 20))}`);
}
