// The oval through which Face only shows a picture.
import * as v from 'valibot';
import { svgSource } from './svg-source.ts';

/** Its middle is `x` to the right of the picture's middle, and `y` below its top. All are shares of the picture's height. */
export const ovalSchema = v.object({
  x: v.number(),
  y: v.number(),
  height: v.pipe(v.number(), v.gtValue(0)),
});
export type Oval = v.InferOutput<typeof ovalSchema>;

/** Width to height. Every oval has one shape, which could otherwise tell who is in it. */
export const OVAL_SHAPE = 4 / 5;
/** Where the face is in a usual head-and-shoulders photo. */
export const USUAL_OVAL: Oval = { x: 0, y: 0.48, height: 0.56 };

const SIZE = { width: 800 * OVAL_SHAPE, height: 800 };
/** A frame wider than any picture fits it by its height and centres it, so its own width need not be known. */
const WIDEST = 100;

/** A picture of what lies inside the oval, and nothing else. */
export function throughOval(source: string, oval = USUAL_OVAL): string {
  const { width, height } = SIZE;
  const scale = height / oval.height;
  const [left, top] = [width / 2 - (WIDEST / 2 + oval.x) * scale, height / 2 - oval.y * scale];
  return svgSource(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">` +
      `<clipPath id="oval"><ellipse cx="${width / 2}" cy="${height / 2}" rx="${width / 2}" ry="${height / 2}"/></clipPath>` +
      `<image href="${source}" x="${left}" y="${top}" width="${WIDEST * scale}" height="${scale}" clip-path="url(#oval)"/>` +
      '</svg>',
  );
}
