import type { Step } from '../../../solver/arithmetic.ts';
import type { State } from '../rules/rules.ts';
import { type Advice, adviceOn } from './plan.ts';
import { outlooksOf } from './way.ts';

/** `rest` is the whole way that the step begins. */
export type Hint =
  | ({ kind: 'step'; rest: Step[] } & Advice)
  | { kind: 'undo'; steps: number; isExact: boolean }
  | { kind: 'accept' };

export function findHint(state: State): Hint {
  const outlooks = outlooksOf(state);
  const way = outlooks.at(-1)?.way;
  if (way) {
    const advice = adviceOn(way);
    return advice ? { kind: 'step', rest: way.steps, ...advice } : { kind: 'accept' };
  }
  const steps = state.steps.length - Math.max(0, outlooks.findLastIndex(Boolean));
  return { kind: 'undo', steps, isExact: state.puzzle.bestDistance === 0 };
}
