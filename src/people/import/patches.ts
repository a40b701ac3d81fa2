// The solid patches of an image that differ from its page. Text and rules are too thin to be any.

import type { Box, Colour, Pixels } from './colours.ts';

/** A background, and how far a pixel may be from its colour and still belong to it. */
export type Page = { image: Pixels; colour: Colour; tolerance: number };
/** `fill` is the share of its box that a patch covers: 1 for a rectangle, less for a disc or a bare head. */
export type Patch = Box & { fill: number };

/** The side of a cell, in pixels. A patch is at least three cells thick. */
const CELL = 3;
const SMALLEST_SIDE = 24;

export function isOffPage({ image, colour, tolerance }: Page, x: number, y: number): boolean {
  const isInside = x >= 0 && y >= 0 && x < image.width && y < image.height;
  return isInside && distanceAt(image.data, (y * image.width + x) * 4, colour) > tolerance;
}

/** For each cell, how near its nearest pixel comes to a colour. So a gap of one pixel parts two patches. */
export function cellDistances({ data, width, height }: Pixels, colour: Colour): Uint8Array {
  const [columns, rows] = [Math.floor(width / CELL), Math.floor(height / CELL)];
  const cells = new Uint8Array(columns * rows);
  for (let cell = 0; cell < cells.length; cell++) {
    const corner = (Math.floor(cell / columns) * width + (cell % columns)) * CELL;
    let nearest = 255;
    for (let y = 0; y < CELL && nearest > 0; y++)
      for (let x = 0; x < CELL; x++)
        nearest = Math.min(nearest, distanceAt(data, (corner + y * width + x) * 4, colour));
    cells[cell] = nearest;
  }
  return cells;
}

export function patchesOn(page: Page, distances: Uint8Array): Patch[] {
  const columns = Math.floor(page.image.width / CELL);
  const cores = coresOf(distances, columns, page.tolerance);
  const patches: Patch[] = [];
  for (let cell = cores.indexOf(1); cell >= 0; cell = cores.indexOf(1, cell)) {
    const core = takeCore(cores, columns, cell);
    if (Math.min(core.width, core.height) + 2 * CELL >= SMALLEST_SIDE) patches.push(grown(core, page));
  }
  return patches.flatMap((patch) => (patch.height > 2 * patch.width ? cutAtRules(patch, page) : patch));
}

/** What is transparent is the page, whatever its colour. */
function distanceAt(data: Uint8ClampedArray, at: number, colour: Colour): number {
  if (data[at + 3] === 0) return 0;
  const red = Math.abs((data[at] ?? 0) - colour[0]);
  const green = Math.abs((data[at + 1] ?? 0) - colour[1]);
  const blue = Math.abs((data[at + 2] ?? 0) - colour[2]);
  return Math.max(red, green, blue);
}

/** The cells that are off the page, and so are all around them. None is at the image's edge. */
function coresOf(distances: Uint8Array, columns: number, tolerance: number): Uint8Array {
  const cores = new Uint8Array(distances.length);
  const runs = new Uint8Array(distances.length);
  let run = 0;
  for (let cell = 0; cell < distances.length; cell++) {
    if (cell % columns === 0) run = 0;
    run = (distances[cell] ?? 0) > tolerance ? run + 1 : 0;
    if (run < 3) continue;
    runs[cell] = 1;
    if (cell >= 2 * columns && runs[cell - columns] && runs[cell - 2 * columns])
      cores[cell - columns - 1] = 1;
  }
  return cores;
}

/** Clears the cells that are joined to `first`, and gives their bounds in pixels. */
function takeCore(cores: Uint8Array, columns: number, first: number): Patch {
  let [left, right, bottom, count] = [columns, 0, 0, 0];
  const waiting: number[] = [];
  const visit = (cell: number): void => {
    if (cores[cell]) waiting.push(cell);
    cores[cell] = 0;
  };
  visit(first);
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    left = Math.min(left, cell % columns);
    right = Math.max(right, cell % columns);
    bottom = Math.max(bottom, Math.floor(cell / columns));
    count++;
    visit(cell - 1);
    visit(cell + 1);
    visit(cell - columns);
    visit(cell + columns);
  }
  const top = Math.floor(first / columns);
  const [across, down] = [right - left + 1, bottom - top + 1];
  return {
    x: left * CELL,
    y: top * CELL,
    width: across * CELL,
    height: down * CELL,
    fill: count / (across * down),
  };
}

/** Moves each side out to the true edge, where a line of pixels is much emptier than the one before. */
function grown({ x, y, width, height, fill }: Patch, page: Page): Patch {
  const count = (length: number, isOn: (step: number) => boolean): number => {
    let found = 0;
    for (let step = 0; step < length; step++) if (isOn(step)) found++;
    return found;
  };
  const inRow = (row: number): number => count(width, (step) => isOffPage(page, x + step, row));
  const inColumn = (column: number): number => count(height, (step) => isOffPage(page, column, y + step));
  const edge = (from: number, way: number, inLine: (line: number) => number): number => {
    let line = from;
    while (Math.abs(line - from) < 3 * CELL && inLine(line + way) > 0.7 * inLine(line)) line += way;
    return line;
  };
  const [left, right] = [edge(x, -1, inColumn), edge(x + width - 1, 1, inColumn)];
  const [top, bottom] = [edge(y, -1, inRow), edge(y + height - 1, 1, inRow)];
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1, fill };
}

/** Photos that fill a table's cells make one strip, which the table's rules run through and out of. */
function cutAtRules(strip: Patch, page: Page): Patch[] {
  const runsOut = (y: number, from: number): boolean =>
    Array.from({ length: SMALLEST_SIDE }).every((_, step) => isOffPage(page, from + step, y));
  const pieces: Patch[] = [];
  let top = strip.y;
  for (let y = top; y <= strip.y + strip.height; y++) {
    const isCut =
      y === strip.y + strip.height ||
      runsOut(y, strip.x + strip.width) ||
      runsOut(y, strip.x - SMALLEST_SIDE);
    if (!isCut) continue;
    if (y - top >= SMALLEST_SIDE) pieces.push({ ...strip, y: top, height: y - top });
    top = y + 1;
  }
  return pieces;
}
