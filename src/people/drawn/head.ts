// Where everything on a head is. The origin is between an average person's eyes, and y runs down.
import { clamp } from '../../core/math.ts';
import type { Look } from './look.ts';
import { curve, type Point, pointsOf } from './svg.ts';
import { measuresOf, type Who } from './who.ts';

export const FRAME = { x: -84, y: -98, width: 168, height: 210 };
export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

export function onBothSides(draw: (side: Side) => string): string {
  return SIDES.map(draw).join('');
}

/** Half of the average head, on which hair and hats are designed. */
export const USUAL_HALF = 48;
/** How far the middle of the face is in front of the axis that it turns on. */
const DEPTH = 38;

/** Widths are from the middle to one side. */
export type Head = {
  half: number;
  jaw: number;
  chin: number;
  eye: { x: number; y: number; size: number; tilt: number };
  brow: number;
  nose: { y: number; width: number };
  mouth: { y: number; width: number; lips: number };
  ear: number;
  /** How far the turn has moved the middle of the face. */
  shift: number;
};

type Turned = Pick<Head, 'half' | 'shift'>;

/** The factors make a unit of each measure change a portrait about equally, which a browser test checks. */
export function headOf(who: Who, { turn }: Pick<Look, 'turn'>): Head {
  const m = measuresOf(who);
  return {
    half: USUAL_HALF + m.headWidth,
    jaw: 37.8 + m.headWidth * 0.6 + m.jaw * 1.5,
    chin: 71 + m.chin * 1.75,
    eye: {
      x: 21 + m.eyeSpacing * 0.9,
      y: 0.5 - m.eyeHeight * 0.9,
      size: 0.98 + m.eyeSize * 0.07,
      tilt: 0.015 + m.eyeTilt * 0.058,
    },
    brow: 4 + m.brows * 0.9,
    nose: { y: 27.5 + m.noseLength * 1.45, width: 10.6 + m.noseWidth * 1.35 },
    mouth: { y: 44.5 + m.noseLength * 0.3, width: 18 + m.mouthWidth * 1.7, lips: 0.93 + m.lips * 0.195 },
    ear: 1 + m.ears * 0.085,
    shift: DEPTH * Math.sin((turn * Math.PI) / 180),
  };
}

/** Where the turn takes a point of the face: furthest in the middle, and further still if it stands out by `relief`. */
export function onFace({ half, shift }: Turned, [x, y]: Point, relief = 0): Point {
  return [x + shift * (Math.max(0, 1 - Math.abs(x / half) ** 3) + relief / DEPTH), y];
}

/** A line that was designed on the average head, fitted to this one. It has a corner at each `|`. With `side` −1 it is mirrored. */
export function fitted(head: Turned, design: string, side: Side = 1): string {
  const fit = ([x, y]: Point): Point => {
    // The crown is the same for everybody, and lies on the axis. Only what is lower widens and turns.
    const half = USUAL_HALF + (head.half - USUAL_HALF) * ramp(y, -35, 0);
    return onFace({ half, shift: head.shift * ramp(y, -75, -40) }, [(side * x * half) / USUAL_HALF, y]);
  };
  return curve(...design.split('|').map((run) => pointsOf(run).map(fit)));
}

/** From the crown, round by the chin. */
export function outlineOf({ half, jaw, chin, shift }: Head): Point[] {
  const side = (sign: Side): Point[] => [
    [sign * 32, -52],
    [sign * (half * 0.37 + 29.5), -22],
    [sign * half, 8],
    [sign * (half * 0.52 + jaw * 0.55) + shift * 0.12, 29],
    [sign * jaw + shift * 0.25, 37 + chin * 0.14],
    [sign * (jaw * 0.55 - 1.5) + shift * 0.55, chin - 4.5],
  ];
  return [[0, -63], ...side(1), [shift * 0.7, chin], ...side(-1).reverse()];
}

/** 0 up to `from`, and 1 from `to` on. */
function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}
