import type { Step } from './arithmetic.ts';

/** A solution as the expression that it spells. A tile has no `made`. */
export type Tree = { value: number; made?: { step: Step; left: Tree; right: Tree } };

/** An operand that no earlier step made is a tile. Of equal values the latest is taken. */
export function treeOf({ value, steps }: { value: number; steps: readonly Step[] }): Tree {
  const waiting: Tree[] = [];
  const take = (wanted: number): Tree => {
    const index = waiting.findLastIndex((tree) => tree.value === wanted);
    return index < 0 ? { value: wanted } : waiting.splice(index, 1)[0]!;
  };
  for (const step of steps) {
    waiting.push({ value: step.result, made: { step, left: take(step.left), right: take(step.right) } });
  }
  return take(value);
}
