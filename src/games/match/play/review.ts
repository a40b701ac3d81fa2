// A round of a match played alone, as a round of Bir İşlem for the coach to review. It is never stored.
import { newRound } from '../../../core/round.ts';
import { numbersRules } from '../../numbers/rules/index.ts';
import type { FinishedNumbers, Move, NumbersRound, Outcome } from '../../numbers/rules/record.ts';
import { movesFor } from '../../numbers/rules/rules.ts';
import type { RunNumbersJob } from '../../numbers/search/jobs.ts';
import { type Bout, markOf } from '../rules/bout.ts';
import type { Match } from '../rules/record.ts';

export async function roundToReview(
  run: RunNumbersJob,
  { custom }: Match['puzzle'],
  bout: Bout,
): Promise<FinishedNumbers> {
  const mode = 'custom';
  const puzzle = await run('analyse', bout.deal, mode, { recipe: custom.recipe });
  const mark = markOf(bout, 0);
  const moves: Move[] = [];
  let state = numbersRules.start({ mode, puzzle });
  // The steps were towards the declared number. If one of them made the target, the round ends there.
  for (const move of [...movesFor(mark?.steps ?? []), { type: 'accept', at: 0 } as const]) {
    const next = numbersRules.apply(state, move);
    if (!next.ok) break;
    state = next.value;
    moves.push(move);
  }
  const shown = numbersRules.outcome(state) as Outcome;
  const [declared] = bout.declared;
  const result =
    mark?.right && declared && shown.ending !== 'exact' ? madeOnPaper(shown, declared, puzzle.target) : shown;
  const now = Date.now();
  return {
    ...newRound<NumbersRound>(numbersRules, { mode, puzzle, origin: 'dealt' }, now),
    moves,
    result,
    finishedAt: now,
  };
}

/** A number that was marked right stands, however little of it was shown on the board. */
function madeOnPaper(shown: Outcome, value: number, target: number): Outcome {
  return {
    ...shown,
    ending: value === target ? 'exact' : 'accept',
    value,
    distance: Math.abs(value - target),
  };
}
