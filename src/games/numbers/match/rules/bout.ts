// One deal of a match: who must show their working, and what each scores.
import type { Step } from '../../../../solver/arithmetic.ts';
import { televisionPoints } from '../../rules/score.ts';
import type { MatchDeal } from './record.ts';

/** With no `steps`, the host marked working that was done on paper. */
export type Mark = { player: number; right: boolean; steps?: readonly Step[] };

export type Bout = {
  deal: MatchDeal;
  /** By player. */
  declared: readonly (number | null)[];
  /** In the order made. */
  marks: readonly Mark[];
};

export function markOf({ marks }: Bout, player: number): Mark | undefined {
  return marks.find((mark) => mark.player === player);
}

function distanceOf({ deal, declared }: Bout, player: number): number {
  return Math.abs((declared[player] ?? Number.POSITIVE_INFINITY) - deal.target);
}

/** Those whose answers would score if they are right, as the marks stand: the closest first, and equal numbers together. */
function contenders(bout: Bout, everyoneScores: boolean): number[] {
  const right = bout.marks.filter((mark) => mark.right).map(({ player }) => distanceOf(bout, player));
  const farthest = everyoneScores ? Number.POSITIVE_INFINITY : Math.min(...right);
  return [...bout.declared.keys()]
    .filter(
      (player) => televisionPoints(distanceOf(bout, player)) > 0 && distanceOf(bout, player) <= farthest,
    )
    .sort(
      (a, b) =>
        distanceOf(bout, a) - distanceOf(bout, b) || (bout.declared[a] ?? 0) - (bout.declared[b] ?? 0),
    );
}

export function stillToShow(bout: Bout, everyoneScores: boolean): number[] {
  return contenders(bout, everyoneScores).filter((player) => !markOf(bout, player));
}

/** By player. */
export function pointsOf(bout: Bout, everyoneScores: boolean): number[] {
  const scorers = contenders(bout, everyoneScores).filter((player) => markOf(bout, player)?.right);
  return bout.declared.map((_, player) =>
    scorers.includes(player) ? televisionPoints(distanceOf(bout, player)) : 0,
  );
}
