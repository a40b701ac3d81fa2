import type { Step } from '../../../solver/arithmetic.ts';
import type { State } from '../rules/rules.ts';
import { wayFrom } from './way.ts';

export type Hint = { kind: 'step'; step: Step } | { kind: 'undo'; steps: number } | { kind: 'accept' };

export function findHint(state: State): Hint {
  const played = state.steps.length;
  const way = wayFrom(state, played);
  if (way) return way[0] ? { kind: 'step', step: way[0] } : { kind: 'accept' };
  const lastGood = state.steps.findLastIndex((_, stepCount) => wayFrom(state, stepCount));
  return { kind: 'undo', steps: played - Math.max(0, lastGood) };
}
