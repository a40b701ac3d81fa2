// Marks that point out a measure on a face seen from the front, without covering it.
import { type Head, onBothSides } from './head.ts';
import { curve, loop, type Point, stroke } from './svg.ts';
import type { Measure } from './who.ts';

const TICK = 2.5;

function across(half: number, y: number): string {
  return `M${-half} ${y - TICK}v${2 * TICK}m0 ${-TICK}H${half}m0 ${-TICK}v${2 * TICK}`;
}

function down(x: number, from: number, to: number): string {
  return `M${x - TICK} ${from}h${2 * TICK}m${-TICK} 0V${to}m${-TICK} 0h${2 * TICK}`;
}

function ring([x, y]: Point, across: number, down: number): string {
  const angles = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4);
  return loop(angles.map((angle) => [x + across * Math.cos(angle), y + down * Math.sin(angle)]));
}

const MARKS: Record<Measure, (head: Head) => string> = {
  headWidth: ({ half }) =>
    onBothSides((side) => `M${side * half} ${20 - 2 * TICK}v${4 * TICK}m0 ${-2 * TICK}h${-side * 14}`),
  jaw: ({ half, jaw, chin }) =>
    onBothSides((side) =>
      curve([
        [side * (half * 0.52 + jaw * 0.55 + 4), 31],
        [side * (jaw + 3.5), 39.5 + chin * 0.14],
        [side * (jaw * 0.55 + 3), chin - 2],
      ]),
    ),
  chin: ({ chin }) => down(0, 57, chin),
  eyeSize: ({ eye }) =>
    onBothSides((side) => ring([side * eye.x, eye.y - 0.5], 14.5 * eye.size, 9 * eye.size)),
  eyeSpacing: ({ eye }) => across(eye.x - 10 * eye.size, eye.y + 1),
  eyeHeight: ({ eye }) => onBothSides((side) => `M${side * (eye.x + 14 * eye.size)} ${eye.y}H${side * 70}`),
  eyeTilt: ({ eye }) =>
    onBothSides((side) =>
      curve([-11, 13].map((out) => [side * (eye.x + out), eye.y + 8.5 - out * eye.tilt])),
    ),
  brows: () => onBothSides((side) => ring([side * 21.5, -16], 17.5, 8.5)),
  noseLength: ({ nose }) => down(-nose.width - 4.5, 8, nose.y + 1),
  noseWidth: ({ nose }) => across(nose.width, nose.y + 4),
  mouthWidth: ({ mouth }) => across(mouth.width, mouth.y + 12),
  lips: ({ mouth }) =>
    onBothSides((side) => down(side * (mouth.width + 5), mouth.y - 4 * mouth.lips, mouth.y + 7 * mouth.lips)),
  ears: ({ half, ear }) => onBothSides((side) => ring([side * (half + 3), 12], 10 * ear, 17 * ear)),
};

/** Dark on light, which shows on any skin. */
export function drawMarks(head: Head, measures: readonly Measure[]): string {
  const marks = measures.map((measure) => MARKS[measure](head)).join('');
  return marks && stroke(marks, '#fff', 3) + stroke(marks, '#0b5cad', 1.4);
}
