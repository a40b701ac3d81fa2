import type { Day } from '../../../core/calendar.ts';
import { hashText, seededRandom } from '../../../core/random.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { draw } from '../../../solver/dealing/draw.ts';
import { fits, PRESETS } from '../../../solver/dealing/recipe.ts';
import { solve } from '../../../solver/search/solve.ts';
import type { Custom, ModeName, YoungPreset } from '../rules/modes.ts';
import { placeOf } from './daily-parts.ts';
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

/**
 * `total` is the sum of the tiles, and `adds` is whether adding alone reaches the target.
 * Frozen too, and with them the two presets.
 */
const STAGE_RUNGS = {
  starter: [
    { par: 2, targets: [1, 20], total: [6, 12], adds: true },
    { par: 2, targets: [1, 20], total: [6, 16], adds: false },
    { par: 2, targets: [1, 20], total: [17, 30], adds: false },
  ],
  junior: [
    { par: 2, targets: [10, 30], total: [4, 40], adds: true },
    { par: 2, targets: [20, 60], total: [4, 40], adds: false },
    { par: 3, targets: [40, 100], total: [4, 40], adds: false },
  ],
} as const;

/** The deal of any daily's stored part, and what it is played as. */
export function dailyGame(date: Day, part: number): [Deal, ModeName, Custom?] {
  const { stage, index } = placeOf(part);
  if (!stage) return [dailyDeal(date, index), 'relaxed'];
  const deal = stageDeals(date, stage)[index];
  if (!deal) throw new RangeError(`The ${stage} daily has no puzzle ${index + 1}.`);
  return [deal, 'custom', { recipe: PRESETS[stage] }];
}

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

/** No two have one target, so that the solution of one cannot give another away. */
export function stageDeals(date: Day, stage: YoungPreset): Deal[] {
  const recipe = PRESETS[stage];
  const random = seededRandom(hashText(`numbers ${stage} ${date}`));
  const deals: Deal[] = [];
  for (const { par, targets, total, adds } of STAGE_RUNGS[stage]) {
    const suits = (deal: Deal): boolean => {
      const sum = deal.tiles.reduce((a, b) => a + b);
      const isNew = deals.every(({ target }) => target !== deal.target);
      if (!isNew || !within(targets, deal.target) || !within(total, sum)) return false;
      const puzzle = withPar(deal, recipe);
      return puzzle.par === par && fits(recipe, puzzle) && addsUp(deal) === adds;
    };
    let deal = draw(recipe, random);
    while (!suits(deal)) deal = draw(recipe, random);
    deals.push(deal);
  }
  return deals;
}

function addsUp({ tiles, target }: Deal): boolean {
  return solve(tiles, target, { ops: ['+'] }).distance === 0;
}

function spareTiles({ tiles, target }: Deal): number {
  const without = (slot: number): number[] => tiles.filter((_, other) => other !== slot);
  return tiles.filter((_, slot) => solve(without(slot), target).distance === 0).length;
}

function within([min, max]: readonly [number, number], value: number): boolean {
  return value >= min && value <= max;
}
