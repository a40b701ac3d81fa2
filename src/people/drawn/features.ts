// The face itself: ears, eyes, brows, nose and mouth.
import { type Colours, INK } from './colours.ts';
import { type Head, onBothSides, onFace, type Side } from './head.ts';
import type { Look } from './look.ts';
import { curve, disc, fill, loop, oval, type Point, pointsOf, stroke, within } from './svg.ts';

type Skin = Colours['skin'];

/** `skew` lifts one side more than the other. No expression changes a width, which is somebody's own. */
type Mood = { smile: number; open: number; squint: number; lift: number; skew: number };

export const MOODS: Record<Look['expression'], Mood> = {
  calm: { smile: 1.7, open: 0, squint: 0.1, lift: 0, skew: 0 },
  smiling: { smile: 4, open: 0, squint: 0.7, lift: 0.6, skew: 0 },
  laughing: { smile: 4.2, open: 4.8, squint: 1.2, lift: 1.4, skew: 0 },
  curious: { smile: 2, open: 0, squint: 0, lift: 2.6, skew: 0 },
  wry: { smile: 2.4, open: 0, squint: 0.4, lift: 0.8, skew: 1.3 },
};

/** Of an average ear and eye, with x running away from the nose. */
const EAR = {
  rim: pointsOf('-3 -6, 4.5 -12.5, 9.5 -8, 8.6 3, 4 12.5, -3 11'),
  fold: pointsOf('3 -6, 5.4 -8.2, 6.2 -2, 3.6 5.5'),
};
const EYE = {
  upper: pointsOf('-9.5 1.2, -5.5 -3.2, 0.5 -4.8, 6 -3.3, 10 0.4'),
  lower: pointsOf('10 0.4, 5.5 3.4, 0 4.2, -5.5 3.1, -9.5 1.2'),
  lashes: pointsOf('11.6 0, 6.4 -4.8, 0.5 -6.3, -5.8 -4.2, -9.9 1.2'),
  socket: pointsOf('-11 1, -6 -7.5, 5 -8, 12 0'),
  crease: pointsOf('-7 -5.6, 0.5 -8.3, 8.5 -5.6'),
  beneath: pointsOf('-6 6.2, 0 7.8, 7 6.2'),
};

export function drawEars({ half, shift, ear }: Head, skin: Skin): string {
  const at = (side: Side, [out, down]: Point): Point => {
    // The far ear goes behind the head.
    const root = half - 2 - Math.max(0, side * shift) * 0.4;
    return [side * (root + out * ear ** 1.5), 12 + down * ear];
  };
  const rims = onBothSides((side) => loop(EAR.rim.map((point) => at(side, point))));
  const folds = onBothSides((side) => curve(EAR.fold.map((point) => at(side, point))));
  return (
    fill(rims, skin.base, { stroke: skin.line, 'stroke-width': 0.9 }) +
    fill(rims, skin.shade, { opacity: 0.16 }) +
    stroke(folds, skin.line, 1, { opacity: 0.6 })
  );
}

export function drawEyes(head: Head, { squint }: Mood, skin: Skin): string {
  const { x, y, size, tilt } = head.eye;
  const at = (side: Side, [out, down]: Point): Point =>
    onFace(head, [side * (x + out * size), y + (down - out * tilt) * size]);
  const both = (...runs: Point[][]): string =>
    onBothSides((side) => curve(...runs.map((run) => run.map((point) => at(side, point)))));
  // A smile lifts the lower lid, the middle of it most.
  const lifted = (run: Point[]): Point[] =>
    run.map(([out, down]) => [out, down - squint * 1.3 * (1 - (out / 10) ** 2)]);
  // They look at the viewer, however the head is turned.
  const discs = (radius: number, glint = 0): string =>
    onBothSides((side) => {
      const [across, down] = at(side, [-0.2, -0.5]);
      return disc([across - head.shift * 0.11 - glint * size, down - glint * size], radius);
    });
  const whites = both(EYE.upper, lifted(EYE.lower));
  return [
    fill(both(EYE.socket), skin.shade, { opacity: 0.2 }),
    fill(whites, '#f4ebdf', { stroke: skin.line, 'stroke-width': 0.6 }),
    within(whites, fill(discs(5.1 * size), '#4a2c1a'), fill(discs(2.6 * size), INK)),
    fill(discs(1.05, 1.55), '#fff'),
    fill(both(EYE.upper, EYE.lashes), INK),
    stroke(both(EYE.crease) + both(lifted(EYE.beneath)), skin.line, 0.7, { opacity: 0.35 }),
  ].join('');
}

export function drawBrows(head: Head, { lift, skew }: Mood, skin: Skin): string {
  const { eye, brow } = head;
  const brows = onBothSides((side) => {
    const base = eye.y * 0.3 - 12.5 - lift - Math.max(0, side * skew) * 1.4;
    const at = (out: number, up: number): Point =>
      onFace(head, [side * (14.5 + eye.x * 0.3 + out), base - up - out * eye.tilt * 0.5], 2);
    const [inner, outer] = [at(-12.6, 0.6), at(14, -1)];
    return curve(
      [inner, at(-11.6, brow * 0.62), at(-5, 1.7 + brow * 0.85), at(5, 2.6 + brow * 0.75), outer],
      [outer, at(5, 2.4 - brow * 0.15), at(-5, 1.5 - brow * 0.15), at(-11, 0.1), inner],
    );
  });
  return fill(brows, skin.brow, { stroke: skin.brow, 'stroke-width': 0.6 });
}

export function drawNose(head: Head, skin: Skin): string {
  const { y, width } = head.nose;
  const at = (x: number, up: number, relief: number): Point => onFace(head, [x, y - up], relief);
  const wing = (side: Side): Point[] => [
    at(side * (width - 2.2), 7.5, 2),
    at(side * width, 3.4, 1),
    at(side * (width - 1.6), 0.5, 2),
  ];
  const base = [
    at(-width * 0.66, 0.7, 3),
    at(-width * 0.4, 1, 6),
    at(0, -1.3, 9),
    at(width * 0.4, 1, 6),
    at(width * 0.66, 0.7, 3),
  ];
  // The bridge shows on the side that the head is turned to.
  const far = head.shift < 0 ? -1 : 1;
  const bridge = [
    at(far * 5.5, y + 3, 0),
    at(far * 3.4, y - 6, 4),
    at(far * width * 0.42, 9, 9),
    at(far * width * 0.5, 4, 10),
  ];
  const tip = [
    at(-width * 0.8, 4, 2),
    at(0, 3, 12),
    at(width * 0.8, 4, 2),
    at(width * 0.7, -0.5, 2),
    at(0, -3.4, 4),
    at(-width * 0.7, -0.5, 2),
  ];
  return [
    fill(
      curve(bridge, [...wing(far)].reverse(), [at(far * width * 0.62, 13, 1), at(far * 5.5, y + 3, 0)]),
      skin.shade,
      { opacity: 0.3 },
    ),
    fill(loop(tip), skin.shade, { opacity: 0.32 }),
    oval(at(-far * 0.6, 6.5, 11), width * 0.3, 2.2, '#ffe6cc', { opacity: 0.22 }),
    stroke(curve(bridge.slice(1)), skin.line, 0.8, { opacity: 0.4 }),
    stroke(
      onBothSides((side) => curve(wing(side))),
      skin.line,
      1.5,
    ),
    stroke(curve(base), skin.line, 1.9),
  ].join('');
}

export function drawMouth(head: Head, mood: Mood, skin: Skin): string {
  const { y, width, lips } = head.mouth;
  // A narrow mouth curves and opens less, or it would pout.
  const [smile, open] = [(mood.smile * width) / 18, (mood.open * width) / 18];
  const lower = (6.2 - open * 0.2) * lips;
  // `across` runs from −1 to 1 between the corners.
  const at = (across: number, down: number): Point =>
    onFace(
      head,
      [across * width, y + down + smile * (0.3 - across ** 2) - mood.skew * across - open * 0.35],
      2 * (1 - across ** 2),
    );
  const edge = (middle: number, flank: number): Point[] => [
    at(-1, 0),
    at(-0.55, flank),
    at(0, middle),
    at(0.55, flank),
    at(1, 0),
  ];
  const parting = edge(0.3 - open * 0.1, -0.2 - open * 0.1);
  const gap = edge(0.3 + open, -0.2 + open * 0.8).reverse();
  const teeth = (middle: number, flank: number): Point[] => [
    at(-0.82, 0.2),
    at(-0.5, flank),
    at(0, middle + 0.2),
    at(0.5, flank),
    at(0.82, 0.2),
  ];
  const bow = [
    at(-1, 0),
    at(-0.6, -2.7 * lips),
    at(-0.22, -4.4 * lips),
    at(0, -3.6 * lips),
    at(0.22, -4.4 * lips),
    at(0.6, -2.7 * lips),
    at(1, 0),
  ];
  const under = edge(open + lower, open * 0.8 + lower * 0.76).reverse();
  const fold = (side: Side): string =>
    curve([
      at(side * (1 + 0.5 / width), -5),
      at(side * (1 + 3 / width), -1.5),
      at(side * (1 + 3.4 / width), 3 + smile * 0.3),
    ]);
  return [
    stroke(onBothSides(fold), skin.shade, 1.3, { opacity: smile / 11 }),
    oval(at(0, open + lower + 2.4), width * 0.36, 1.7, skin.shade, { opacity: 0.25 }),
    fill(curve(bow, under), skin.lip, { stroke: skin.line, 'stroke-width': 0.6 }),
    fill(curve(bow, [...parting].reverse()), INK, { opacity: 0.14 }),
    oval(at(-0.08, open + lower * 0.48), width * 0.45, 1.6 * lips, '#ffb9a8', { opacity: 0.26 }),
    fill(curve(parting, gap), '#4a1c1c', { stroke: skin.brow, 'stroke-width': open > 0 ? 0.7 : 1.1 }),
    open > 0 ? fill(curve(teeth(0, 0), teeth(open * 0.68, open * 0.55).reverse()), '#f7f0e4') : '',
  ].join('');
}
