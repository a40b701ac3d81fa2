export type Deal = { tiles: number[]; target: number };

/** The same for one deal in any order of its tiles. */
export function dealKey({ tiles, target }: Deal): string {
  return `${[...tiles].sort((a, b) => a - b)}=${target}`;
}
