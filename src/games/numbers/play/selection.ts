import type { Operator, Step } from '../../../solver/arithmetic.ts';
import { isMade, type Pool, type State } from '../rules/rules.ts';

/** The half-made step. It is no move yet, so it is neither saved nor undone. */
export type Selection = { slot?: number; op?: Operator };

/**
 * The slot that a typed value means. With an operation chosen it is another tile, so `4*4` takes both.
 * Of equal tiles a made one goes first, since a dealt one left unused earns points.
 */
export function slotFor(value: number, state: State, { slot, op }: Selection): number | undefined {
  if (slot !== undefined && !op && state.pool[slot] === value) return slot;
  const equal = state.pool.flatMap((tile, index) => (tile === value && index !== slot ? index : []));
  return equal.find((index) => isMade(state, index)) ?? equal[0];
}

/** The slots of a step that is given by its values, as a solution's is. */
export function slotsFor({ left, op, right }: Step, state: State): [number, number] | undefined {
  const first = slotFor(left, state, {});
  const second = slotFor(right, state, { slot: first, op });
  return first === undefined || second === undefined ? undefined : [first, second];
}

/** Whether the digits name a tile and no further digit could name another. */
export function isComplete(digits: string, pool: Pool, selection: Selection): boolean {
  const open = pool.filter((_, index) => !selection.op || index !== selection.slot).map(String);
  return open.includes(digits) && !open.some((tile) => tile !== digits && tile.startsWith(digits));
}
