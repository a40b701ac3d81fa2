// Boxes on a sheet, in shares of its width and height.
import { clamp } from '../../core/math.ts';
import type { Box } from '../import/boxes.ts';
import { OVAL_SHAPE, type Oval } from '../oval.ts';

type Size = Pick<Box, 'width' | 'height'>;

const SMALLEST = 0.01;
const PORTRAIT = 4 / 5;

/** A box in a portrait's proportions, as high as this share of a sheet's shorter side. */
export function portraitSize(sheet: Size, share: number): Size {
  const height = share * Math.min(sheet.width, sheet.height);
  return { width: (height * PORTRAIT) / sheet.width, height: height / sheet.height };
}

export function boxOfOval(sheet: Size, { x, y, height }: Oval): Box {
  const ratio = sheet.width / sheet.height;
  const fitting = Math.min(height, ratio / OVAL_SHAPE);
  return around(0.5 + x / ratio, y, { width: (fitting * OVAL_SHAPE) / ratio, height: fitting });
}

/** An oval has one shape, so it goes by the box's height. */
export function ovalIn(sheet: Size, { x, y, width, height }: Box): Oval {
  return { x: ((x + width / 2 - 0.5) * sheet.width) / sheet.height, y: y + height / 2, height };
}

export function around(x: number, y: number, { width, height }: Size): Box {
  return inside({ x: x - width / 2, y: y - height / 2, width, height });
}

export function moved(box: Box, across: number, down: number): Box {
  return inside({ ...box, x: box.x + across, y: box.y + down });
}

/** By its far corner. */
export function stretched(box: Box, across: number, down: number): Box {
  const [width, height] = [Math.min(box.width + across, 1 - box.x), Math.min(box.height + down, 1 - box.y)];
  return inside({ ...box, width, height });
}

/** About its middle. */
export function scaled({ x, y, width, height }: Box, factor: number): Box {
  return around(x + width / 2, y + height / 2, { width: width * factor, height: height * factor });
}

/** The style that puts a box on what it is a share of. */
export function placed({ x, y, width, height }: Box): Record<string, string> {
  const percent = (share: number): string => `${share * 100}%`;
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

/** A box in shares of `view`, which is another box on the same sheet. */
export function seenIn(view: Box, { x, y, width, height }: Box): Box {
  return {
    x: (x - view.x) / view.width,
    y: (y - view.y) / view.height,
    width: width / view.width,
    height: height / view.height,
  };
}

function inside(box: Box): Box {
  const [width, height] = [clamp(box.width, SMALLEST, 1), clamp(box.height, SMALLEST, 1)];
  return { x: clamp(box.x, 0, 1 - width), y: clamp(box.y, 0, 1 - height), width, height };
}
