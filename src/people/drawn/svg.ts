import { curveCatmullRom, curveCatmullRomClosed, line } from 'd3-shape';
import { idOf } from '../../core/random.ts';

export type Point = [x: number, y: number];
type Attributes = Record<string, string | number>;

const through = line().curve(curveCatmullRom).digits(1);
const around = line().curve(curveCatmullRomClosed).digits(1);

/** A smooth line through each run of points, with a corner where one run meets the next. */
export function curve(...runs: Point[][]): string {
  return runs.map((run, index) => through(run)?.replace('M', index === 0 ? 'M' : 'L')).join('');
}

/** A smooth closed line through the points. */
export function loop(points: Point[]): string {
  return around(points) ?? '';
}

export function disc([x, y]: Point, radius: number): string {
  const [top, r] = [short(y - radius), short(radius)];
  return `M${short(x)} ${top}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}z`;
}

/** Reads points from text such as `0 0, 4 2`. */
export function pointsOf(text: string): Point[] {
  return text.split(',').map((point) => point.trim().split(' ').map(Number) as Point);
}

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : value}"`,
  );
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export function fill(d: string, colour: string, more: Attributes = {}): string {
  return tag('path', { d, fill: colour, ...more });
}

export function stroke(d: string, colour: string, width: number, more: Attributes = {}): string {
  return tag('path', { d, fill: 'none', stroke: colour, 'stroke-width': width, ...more });
}

export function oval([cx, cy]: Point, rx: number, ry: number, colour: string, more: Attributes = {}): string {
  return tag('ellipse', { cx, cy, rx, ry, fill: colour, ...more });
}

/** Draws only what falls inside the outline `d`. */
export function within(d: string, ...children: string[]): string {
  // Portraits in one page share their ids, so an id must mean the same in all.
  const id = `inside-${idOf(d)}`;
  return tag('clipPath', { id }, tag('path', { d })) + tag('g', { 'clip-path': `url(#${id})` }, ...children);
}

function short(value: number): number {
  return Math.round(value * 100) / 100;
}
