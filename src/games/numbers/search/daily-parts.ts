// How the dailies' puzzles are numbered. It stands apart from their dealing, which needs the solver.
import { YOUNG_PRESETS, type YoungPreset } from '../rules/modes.ts';

/** Stored in every round, so frozen. The numbers below 10 are the full daily's. */
export const FIRST_PART: Record<YoungPreset, number> = { starter: 10, junior: 20 };

/** Whose puzzle a stored part is, and its place among them. The full daily has no `stage`. */
export function placeOf(part: number): { stage?: YoungPreset; index: number } {
  const stage = YOUNG_PRESETS.findLast((each) => part >= FIRST_PART[each]);
  return { stage, index: part - (stage ? FIRST_PART[stage] : 0) };
}
