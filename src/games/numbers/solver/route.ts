import type { Step } from '../arithmetic.ts';
import { effortOf } from './effort.ts';

/** One way to make a value: the steps in playing order, and their total effort. */
export type Route = { value: number; steps: Step[]; effort: number };

export function tileRoute(value: number): Route {
  return { value, steps: [], effort: 0 };
}

export function joinRoutes(left: Route, step: Step, right: Route): Route {
  return {
    value: step.result,
    steps: [...left.steps, ...right.steps, step],
    effort: left.effort + right.effort + effortOf(step),
  };
}

/** Folds steps back into the expression that they spell. An operand that no earlier step made is a tile. */
export function foldSteps<Node extends { value: number }>(
  { value, steps }: Pick<Route, 'value' | 'steps'>,
  ofTile: (value: number) => Node,
  join: (left: Node, step: Step, right: Node) => Node,
): Node {
  const made: Node[] = [];
  function take(wanted: number): Node {
    const index = made.findLastIndex((node) => node.value === wanted);
    return index < 0 ? ofTile(wanted) : made.splice(index, 1)[0]!;
  }
  for (const step of steps) made.push(join(take(step.left), step, take(step.right)));
  return take(value);
}
