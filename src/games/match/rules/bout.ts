// One deal of a match: who must show their working, and what each scores.
import type { PlayedStep } from '../../numbers/rules/rules.ts';
import { televisionPoints } from '../../numbers/rules/score.ts';
import type { MatchDeal } from './record.ts';

/** One verdict, which may be on several players at once. `steps` are those that stood on the board. */
type Mark = { players: readonly number[]; right: boolean; steps: readonly PlayedStep[] };

export type Bout = {
  deal: MatchDeal;
  /** By player. */
  declared: readonly (number | null)[];
  /** In the order made. */
  marks: readonly Mark[];
};

export function markOf({ marks }: Bout, player: number): Mark | undefined {
  return marks.find((mark) => mark.players.includes(player));
}

function distanceOf({ deal, declared }: Bout, player: number): number {
  return Math.abs((declared[player] ?? Number.POSITIVE_INFINITY) - deal.target);
}

/** Those whose answers would score if they are right, as the marks stand: the closest first, and equal numbers together. */
function contenders(bout: Bout, everyoneScores: boolean): number[] {
  const right = bout.marks.flatMap((mark) => (mark.right ? mark.players : []));
  const farthest = everyoneScores
    ? Number.POSITIVE_INFINITY
    : Math.min(...right.map((player) => distanceOf(bout, player)));
  return [...bout.declared.keys()]
    .filter(
      (player) => televisionPoints(distanceOf(bout, player)) > 0 && distanceOf(bout, player) <= farthest,
    )
    .sort(
      (a, b) =>
        distanceOf(bout, a) - distanceOf(bout, b) || (bout.declared[a] ?? 0) - (bout.declared[b] ?? 0),
    );
}

function stillToShow(bout: Bout, everyoneScores: boolean): number[] {
  return contenders(bout, everyoneScores).filter((player) => !markOf(bout, player));
}

/** The next to show, and the others still to show who declared the same. */
export function alikeToShow(bout: Bout, everyoneScores: boolean): number[] {
  const waiting = stillToShow(bout, everyoneScores);
  return waiting.filter((player) => bout.declared[player] === bout.declared[waiting[0] ?? 0]);
}

/** By player. */
export function pointsOf(bout: Bout, everyoneScores: boolean): number[] {
  const scorers = contenders(bout, everyoneScores).filter((player) => markOf(bout, player)?.right);
  return bout.declared.map((_, player) =>
    scorers.includes(player) ? televisionPoints(distanceOf(bout, player)) : 0,
  );
}
