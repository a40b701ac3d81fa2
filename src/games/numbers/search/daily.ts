import type { Day } from '../../../core/calendar.ts';
import { hashText, seededRandom } from '../../../core/random.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { draw } from '../../../solver/dealing/draw.ts';
import { fits, PRESETS } from '../../../solver/dealing/recipe.ts';
import { solve } from '../../../solver/search/solve.ts';
import { withPar } from './deal.ts';

/**
 * What makes each puzzle of the day harder than the last. All are facts of arithmetic, the same for any
 * correct solver. `spare` counts the tiles that could each be taken away and leave the target reachable.
 * Frozen: a change here, or in how Classic is drawn and what fits it, would change every daily.
 */
const RUNGS = [
  { par: 2, targets: [100, 399], spare: [5, 6] },
  { par: 3, targets: [100, 399], spare: [5, 6] },
  { par: 3, targets: [400, 999], spare: [3, 4] },
  { par: 4, targets: [400, 999], spare: [2, 3] },
  { par: 5, targets: [400, 999], spare: [0, 0] },
] as const;

export function dailyDeal(date: Day, part: number): Deal {
  const rung = RUNGS[part];
  if (!rung) throw new RangeError(`The daily has no puzzle ${part + 1}.`);
  const random = seededRandom(hashText(`numbers ${date} ${part}`));
  for (;;) {
    const deal = draw(PRESETS.classic, random);
    if (!within(rung.targets, deal.target)) continue;
    const puzzle = withPar(deal);
    if (puzzle.par === rung.par && fits(PRESETS.classic, puzzle) && within(rung.spare, spareTiles(deal)))
      return deal;
  }
}

function spareTiles({ tiles, target }: Deal): number {
  const without = (slot: number): number[] => tiles.filter((_, other) => other !== slot);
  return tiles.filter((_, slot) => solve(without(slot), target).distance === 0).length;
}

function within([min, max]: readonly [number, number], value: number): boolean {
  return value >= min && value <= max;
}
