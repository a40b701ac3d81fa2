import type { Box } from './pairing/boxes.ts';

/** As a canvas takes it. */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** The box that holds a rectangle, given by two corners, once it is transformed. */
export function boundsOf(
  [a, b, c, d, e, f]: Matrix,
  [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: Iterable<number>,
): Box {
  const xs = [x0, x1].flatMap((x) => [y0, y1].map((y) => a * x + c * y + e));
  const ys = [x0, x1].flatMap((x) => [y0, y1].map((y) => b * x + d * y + f));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
