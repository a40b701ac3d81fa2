import type { Operator } from '../../../solver/arithmetic.ts';
import type { Pool } from '../rules/rules.ts';

/** The half-made step. It is no move yet, so it is neither saved nor undone. */
export type Selection = { slot?: number; op?: Operator };

/** The slot that a typed value means. With an operation chosen it is another tile, so `4*4` takes both. */
export function slotFor(value: number, pool: Pool, { slot, op }: Selection): number | undefined {
  if (slot !== undefined && !op && pool[slot] === value) return slot;
  const found = pool.findIndex((tile, index) => tile === value && index !== slot);
  return found < 0 ? undefined : found;
}

/** Whether the digits name a tile and no further digit could name another. */
export function isComplete(digits: string, pool: Pool, selection: Selection): boolean {
  const open = pool.filter((_, index) => !selection.op || index !== selection.slot).map(String);
  return open.includes(digits) && !open.some((tile) => tile !== digits && tile.startsWith(digits));
}
