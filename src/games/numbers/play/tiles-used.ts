import type { Step } from '../../../solver/arithmetic.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import type { Answered } from '../../game.ts';

/** The fewest tiles with which the board could play each exact way. */
export function smallestDeals({ target, ways = [] }: Answered): Deal[] {
  const playable = ways.filter(
    ({ steps }) =>
      steps.at(-1)?.result === target &&
      steps.every(({ result }) => typeof result === 'number' && result > 0),
  );
  const deals = playable.map(({ steps }) => ({ tiles: tilesUsed(steps as Step[]), target }));
  const byKey = new Map(deals.map((deal) => [dealKey(deal), deal]));
  const holdsAnother = ({ tiles }: Deal): boolean =>
    subsetsOf(tiles).some(
      (some) => some.length < tiles.length && byKey.has(dealKey({ tiles: some, target })),
    );
  return [...byKey.values()].filter((deal) => !holdsAnother(deal));
}

function tilesUsed(steps: readonly Step[]): number[] {
  const [used, made]: [number[], number[]] = [[], []];
  for (const { left, right, result } of steps) {
    for (const operand of [left, right]) {
      if (made.includes(operand)) made.splice(made.indexOf(operand), 1);
      else used.push(operand);
    }
    made.push(result);
  }
  return used;
}

export function subsetsOf(tiles: readonly number[]): number[][] {
  return tiles.reduce<number[][]>((sets, tile) => sets.flatMap((set) => [set, [...set, tile]]), [[]]);
}
