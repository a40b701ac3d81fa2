import { quoted } from '../../core/text.ts';
import type { Deal } from '../../solver/dealing/deal.ts';
import { type DealProblem, readDeal } from '../../solver/dealing/read-deal.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';

export type Puzzle = { numbers: Deal['tiles']; target: number };

/** Reads a puzzle that is within the solver's limits, or throws `BadInput`. */
export function readPuzzle(numbers: string[], target: string): Puzzle {
  const deal = readDeal(numbers, target);
  if (!deal.ok) throw new BadInput(complain(deal.reason));
  return { numbers: deal.value.tiles, target: deal.value.target };
}

/** A file's numbers come from spreadsheets, so its messages say more than a page's about how to write them. */
function complain(problem: DealProblem): string {
  switch (problem.code) {
    case 'badTile':
      return t().badNumber(quoted(problem.text), problem.limit);
    case 'badTarget':
      return t().badTarget(quoted(problem.text), problem.limit);
    case 'tileCount':
      return t().tooMany(problem.count, problem.allowed.max);
    default:
      return t().incomplete;
  }
}
