import type { Step } from '../arithmetic.ts';
import { effortOf } from '../model/effort.ts';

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
