import { type Random, seededRandom } from '../../../core/random.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { drawCards, drawClassic, drawTelevision } from '../../../solver/dealing/draw.ts';
import type { Band } from '../../../solver/dealing/levels.ts';
import { difficulty } from '../../../solver/model/difficulty.ts';
import type { IdeaName } from '../../../solver/model/idea.ts';
import { findIdea } from '../../../solver/model/idea.ts';
import { solutions } from '../../../solver/model/solutions.ts';
import { solve } from '../../../solver/search/solve.ts';
import { couldDeal, MODES, type ModeName } from '../rules/modes.ts';
import type { Puzzle } from '../rules/record.ts';

export type DealRequest = { mode: ModeName; large?: number; band?: Band; idea?: IdeaName };

/** After this many misses the band widens, so that a request for what hardly exists still ends soon. */
const PATIENCE = 150;
const WIDENING_PER_MISS = 0.002;

export function dealPuzzle(request: DealRequest, seed: number): Puzzle {
  const { mode, band, idea } = request;
  const { useAll } = MODES[mode];
  const random = seededRandom(seed);
  for (let misses = 0; ; misses++) {
    const deal = drawFair(request, random);
    if (band) {
      const slack = Math.max(0, misses - PATIENCE) * WIDENING_PER_MISS;
      const rating = difficulty(deal.tiles, deal.target, { useAll });
      if (rating < band.min - slack || rating >= band.max + slack) continue;
    }
    const puzzle = analyse(deal, mode);
    if (!idea || puzzle.idea === idea) return puzzle;
  }
}

/** Works out the facts that a record keeps about a deal. */
export function analyse({ tiles, target }: Deal, mode: ModeName): Puzzle {
  const options = { useAll: MODES[mode].useAll };
  const [natural] = solutions(tiles, target, options);
  const idea = natural && findIdea(natural)?.name;
  return {
    ...withPar({ tiles, target }, options.useAll),
    // Rounded down, so that only an unsolvable deal reaches 1.
    difficulty: Math.floor(difficulty(tiles, target, options) * 1e4) / 1e4,
    ...(idea && { idea }),
  };
}

export function withPar(deal: Deal, useAll = false): Omit<Puzzle, 'difficulty'> {
  const { distance, steps } = solve(deal.tiles, deal.target, { useAll });
  return { ...deal, bestDistance: distance, par: steps.length };
}

function drawFair({ mode, large = 1 }: DealRequest, random: Random): Deal {
  const { tiles, useAll } = MODES[mode];
  if (tiles === 'television') return drawTelevision(random, large);
  for (;;) {
    const deal = withPar(tiles === 'cards' ? drawCards(random) : drawClassic(random), useAll);
    if (couldDeal(mode, deal)) return deal;
  }
}
