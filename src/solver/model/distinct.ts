import { OPERATORS, type Step } from '../arithmetic.ts';
import { SubsetTable } from '../search/subset-table.ts';
import type { Groups, Subset } from '../search/subsets.ts';
import { stepsOf, type Tree, treeOf } from '../tree.ts';
import type { Options } from '../types.ts';
import { essenceOf } from './essence.ts';
import { fingerprint } from './fingerprint.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Way, wayFinder } from './ways.ts';

/** One of the solutions that differ by more than order, grouping or useless steps. */
export type Distinct = { steps: Step[]; shape: Shape };

/** Lists the distinct solutions for any target, sharing work between targets. Valid until the next search begins. */
export function distinctFinder(
  numbers: readonly number[],
  options: Options,
): (target: number, kept?: DistinctWays) => Distinct[] {
  const table = new SubsetTable(numbers, options);
  const groups = table.subsets.usable(options);
  const waysTo = wayFinder(table);
  return (target, kept = new DistinctWays()) => kept.among(groups, (subset) => waysTo(subset, target));
}

/** Remembers the solutions of one puzzle, so that each is kept only once. */
export class DistinctWays {
  private readonly essences = new Set<number>();
  /** These catch routes that only swap a tile for an equal number made on the way: their shapes differ. */
  private readonly stepSets = new Set<number>();

  /** The ways that are new. Fewer tiles come first, so a solution is met in its plainest form before any padded one. */
  among(groups: Groups, waysFrom: (subset: Subset) => Way[]): Distinct[] {
    const { essences, stepSets } = this;
    const distinct: Distinct[] = [];
    for (const group of groups) {
      const ways: Way[] = [];
      for (const subset of group) for (const way of waysFrom(subset)) ways.push(way);
      for (const way of ways.sort((a, b) => a.effort - b.effort)) {
        const steps = stepsOf(way);
        const shown = treeOf({ value: way.shape.value, steps });
        const shape = isReadAs(way, shown) ? way.shape : shapeOf(shown);
        const essence = essenceOf(shape).id;
        const stepSet = stepSetId(steps);
        if (!essences.has(essence) && !stepSets.has(stepSet)) distinct.push({ steps, shape });
        essences.add(essence);
        stepSets.add(stepSet);
      }
    }
    return distinct;
  }
}

/** Steps can be read back as another expression, where two numbers on the board are equal. */
function isReadAs({ made }: Way, tree: Tree): boolean {
  if (!made || !tree.made) return !made && !tree.made;
  return (
    made.step === tree.made.step &&
    isReadAs(made.left, tree.made.left) &&
    isReadAs(made.right, tree.made.right)
  );
}

function stepSetId(steps: Step[]): number {
  let id = 0;
  for (const { left, op, right } of steps)
    id += fingerprint(fingerprint(left, OPERATORS.indexOf(op)) + fingerprint(right, 0), 0);
  return id;
}
