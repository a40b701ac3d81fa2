// The colours that an image, or a part of it, is mostly made of.

export type Box = { x: number; y: number; width: number; height: number };
export type Pixels = { data: Uint8ClampedArray; width: number; height: number };
export type Colour = readonly [red: number, green: number, blue: number];

/** Neighbours that differ by more lie on an edge. */
const EDGE = 40;

/** A grid of `side` × `side` pixels, spread over the box. */
export function pointsIn(box: Box, side: number): [x: number, y: number][] {
  return Array.from({ length: side * side }, (_, index) => [
    box.x + Math.floor((box.width * ((index % side) + 0.5)) / side),
    box.y + Math.floor((box.height * (Math.floor(index / side) + 0.5)) / side),
  ]);
}

/** The colours at such a grid, but for the blends along edges. */
export function samplesOf(image: Pixels, box: Box, side: number): Colour[] {
  const isEdge = (x: number, y: number, slope: number): boolean =>
    distance(colourAt(image, x - 1, y - slope), colourAt(image, x + 1, y + slope)) > EDGE;
  return pointsIn(box, side)
    .filter(([x, y]) => !isEdge(x, y, 1) && !isEdge(x, y, -1))
    .map(([x, y]) => colourAt(image, x, y));
}

/** The commonest colours, each with the share of the samples that are `within` reach of it. */
export function commonColours(
  samples: Colour[],
  count: number,
  within: number,
): { colour: Colour; share: number }[] {
  const found = [];
  let rest = samples;
  while (found.length < count && rest.length > 0) {
    const colour = commonest(rest);
    const others = rest.filter((sample) => distance(sample, colour) > within);
    found.push({ colour, share: (rest.length - others.length) / samples.length });
    rest = others;
  }
  return found;
}

function commonest(samples: Colour[]): Colour {
  const bins = new Map<number, Colour[]>();
  let fullest: Colour[] = [];
  for (const colour of samples) {
    const key = ((colour[0] >> 3) << 10) | ((colour[1] >> 3) << 5) | (colour[2] >> 3);
    const bin = bins.get(key) ?? [];
    bins.set(key, bin);
    if (bin.push(colour) > fullest.length) fullest = bin;
  }
  return fullest.sort((a, b) => a[1] - b[1])[fullest.length >> 1] ?? [0, 0, 0];
}

export function distance(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** What is transparent counts as white. */
function colourAt({ data, width }: Pixels, x: number, y: number): Colour {
  const at = (y * width + x) * 4;
  return data[at + 3] ? [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0] : [255, 255, 255];
}
