import type { Day } from '../../core/calendar.ts';
import { hashText, seededRandom } from '../../core/random.ts';
import { withPar } from './deal.ts';
import type { Deal } from './record.ts';
import { solve } from './solver/solve.ts';
import { drawClassic, isClassic } from './tiles.ts';

/**
 * What makes each puzzle of the day harder than the last. All are facts of arithmetic, the same for any
 * correct solver. `spare` counts the tiles that could each be taken away and leave the target reachable.
 * Frozen: a change here, or in `drawClassic` or `isClassic`, would change every daily.
 */
const RUNGS = [
  { par: 2, maxTarget: 399, spare: [3, 6] },
  { par: 3, maxTarget: 599, spare: [5, 6] },
  { par: 3, maxTarget: 999, spare: [2, 3] },
  { par: 4, maxTarget: 999, spare: [1, 2] },
  { par: 5, maxTarget: 999, spare: [0, 0] },
] as const;

export function dailyDeal(date: Day, part: number): Deal {
  const rung = RUNGS[part];
  if (!rung) throw new RangeError(`The daily has no puzzle ${part + 1}.`);
  const random = seededRandom(hashText(`numbers ${date} ${part}`));
  for (;;) {
    const deal = drawClassic(random);
    if (deal.target > rung.maxTarget) continue;
    const puzzle = withPar(deal);
    if (puzzle.par !== rung.par || !isClassic(puzzle)) continue;
    const spare = spareTiles(deal);
    if (spare >= rung.spare[0] && spare <= rung.spare[1]) return deal;
  }
}

function spareTiles({ tiles, target }: Deal): number {
  return tiles.filter((_, slot) => solve(tiles.toSpliced(slot, 1), target).distance === 0).length;
}
