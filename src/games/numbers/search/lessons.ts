import { seededRandom } from '../../../core/random.ts';
import { dealsOf } from '../../../solver/dealing/deals.ts';
import { findIdea } from '../../../solver/model/idea.ts';
import type { IdeaName } from '../../../solver/model/idea-names.ts';
import { rankPool } from '../../../solver/model/solutions.ts';
import { MODES } from '../rules/modes.ts';
import type { Puzzle } from '../rules/record.ts';
import { analyse } from './deal.ts';
import { LESSON_LENGTH, largeFor } from './examples.ts';

/** A puzzle needs an idea if the model expects this share of those who solve it to use that one. */
const NEEDED_SHARE = 2 / 3;

/** Puzzles that need an idea, the easiest first. */
export function dealLesson(idea: IdeaName, seed: number): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const deal of dealsOf({ ...MODES.relaxed.recipe, large: largeFor(idea) }, seededRandom(seed))) {
    const ranked = rankPool(deal.tiles, deal.target);
    const own = ranked.filter(({ solution }) => findIdea(solution)?.name === idea);
    const [ownWeight = 0, allWeight = 0] = [own, ranked].map((some) =>
      some.reduce((sum, { score }) => sum + Math.exp(score), 0),
    );
    const needsIt = own[0] === ranked[0] && ownWeight >= NEEDED_SHARE * allWeight;
    if (needsIt && puzzles.push(analyse(deal, 'relaxed')) === LESSON_LENGTH) break;
  }
  return puzzles.sort((a, b) => a.difficulty - b.difficulty);
}
