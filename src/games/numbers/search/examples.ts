import type { Deal } from '../../../solver/dealing/deal.ts';
import { countLarge } from '../../../solver/dealing/recipe.ts';
import type { IdeaName } from '../../../solver/model/idea-names.ts';

/** The puzzles that follow a lesson's example. */
export const LESSON_LENGTH = 5;

/** Each lesson's worked example. A test checks that the coach solves it by that idea. */
export const EXAMPLES: Record<IdeaName, Deal> = {
  near: { tiles: [75, 8, 9, 2, 1, 1], target: 607 },
  adjustFirst: { tiles: [100, 7, 3, 1, 1, 2], target: 721 },
  split: { tiles: [75, 6, 2, 4, 1, 1], target: 434 },
  factor: { tiles: [9, 8, 10, 3, 1, 1], target: 221 },
  addUp: { tiles: [100, 75, 9, 2, 4, 1], target: 184 },
  pastTen: { tiles: [50, 10, 9, 2, 1, 1], target: 952 },
  tens: { tiles: [10, 7, 7, 2, 3, 1], target: 473 },
  buildLarge: { tiles: [7, 8, 9, 5, 1, 1], target: 509 },
  twoProducts: { tiles: [75, 8, 9, 7, 1, 1], target: 663 },
  setAside: { tiles: [100, 25, 7, 3, 1, 1], target: 728 },
  joinLarge: { tiles: [100, 25, 7, 3, 1, 1], target: 872 },
  smallFromLarge: { tiles: [100, 75, 50, 25, 8, 8], target: 803 },
  divideBack: { tiles: [100, 75, 50, 25, 10, 1], target: 302 },
  family: { tiles: [100, 75, 50, 25, 7, 1], target: 941 },
};

/** The count of large numbers with which an idea is dealt: that of its example, which is where it is common. */
export function largeFor(idea: IdeaName): number {
  return countLarge(EXAMPLES[idea].tiles);
}
