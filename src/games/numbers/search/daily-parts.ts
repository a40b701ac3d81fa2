// How the dailies' puzzles are numbered. It stands apart from their dealing, which needs the solver.

export const EASY_STAGES = ['starter', 'junior'] as const;
export type EasyStage = (typeof EASY_STAGES)[number];

/** Stored in every round, so frozen. The numbers below 10 are the full daily's. */
export const FIRST_PART: Record<EasyStage, number> = { starter: 10, junior: 20 };

/** Whose puzzle a stored part is, and its place among them. The full daily has no `stage`. */
export function placeOf(part: number): { stage?: EasyStage; index: number } {
  const stage = EASY_STAGES.findLast((each) => part >= FIRST_PART[each]);
  return { stage, index: part - (stage ? FIRST_PART[stage] : 0) };
}
