/** In points, from the top left of an upright page. */
export type Box = { left: number; top: number; right: number; bottom: number };
export type Placed = Box & { page: number };
export type Picture = Placed & { digest: string };
/** Text on one line. Its height is the size of its type. */
export type Run = Placed & { text: string };

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const middleOf = (box: Box): [x: number, y: number] => [
  (box.left + box.right) / 2,
  (box.top + box.bottom) / 2,
];

export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

export const shareColumn = (a: Box, b: Box): boolean => widthOf(intersection(a, b)) > 1;

export const shareRow = (a: Box, b: Box): boolean =>
  heightOf(intersection(a, b)) > Math.min(heightOf(a), heightOf(b)) / 2;

/** At the left, in the middle or at the right. */
export function areAligned(a: Box, b: Box): boolean {
  return [a.left - b.left, middleOf(a)[0] - middleOf(b)[0], a.right - b.right].some(
    (offset) => Math.abs(offset) < 2,
  );
}

/** Negative where they share a row. */
export const gapDown = (a: Box, b: Box): number => -heightOf(intersection(a, b));
export const gapAcross = (a: Box, b: Box): number => -widthOf(intersection(a, b));

/** From the top of the first page, each from left to right. */
export function rowsOf<Item extends Placed>(items: Item[]): Item[][] {
  const rows: Item[][] = [];
  for (const item of [...items].sort((a, b) => a.page - b.page || a.top - b.top)) {
    const row = rows.at(-1);
    if (row?.[0]?.page === item.page && shareRow(row[0], item)) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function isMost<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}
