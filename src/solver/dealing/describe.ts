import { quoted } from '../../core/text.ts';
import { t } from '../messages/index.ts';
import type { DealProblem } from './read-deal.ts';

export function describeDealProblem(problem: DealProblem): string {
  switch (problem.code) {
    case 'badTile':
    case 'badTarget':
      return t()[problem.code](quoted(problem.text), problem.limit);
    case 'tileCount':
      return t().tileCount(problem.count, problem.allowed.min, problem.allowed.max);
    default:
      return t()[problem.code];
  }
}
