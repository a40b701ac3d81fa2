import { t as numbers } from '../../numbers/messages/index.ts';
import { t } from '../messages/index.ts';
import { type Bout, pointsOf } from '../rules/bout.ts';
import type { Match, MatchOutcome } from '../rules/record.ts';
import { classTotalOf, mostOf, playsAsClass, standingsOf } from '../rules/standings.ts';

/** More names than this do not make a headline. */
const MOST_NAMED = 3;

export function describeResult(puzzle: Match['puzzle'], outcome: MatchOutcome): string {
  const standings = standingsOf(puzzle.players, outcome);
  if (standings.length === 1) return t().outOf(standings[0]?.total ?? 0, mostOf(outcome));
  if (playsAsClass(puzzle)) return t().classTotal(classTotalOf(standings));
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length > MOST_NAMED) return t().bigTie(winners.length);
  return winners.length > 1 ? t().tie(winners) : t().wins(winners[0] ?? '');
}

export function describeScorers({ players, everyoneScores }: Match['puzzle'], bout: Bout): string {
  const points = pointsOf(bout, everyoneScores);
  const names = players.filter((_, player) => points[player]);
  const [award, ...others] = new Set(points.filter(Boolean));
  if (award === undefined) return t().nobodyScores;
  if (players.length === 1) return numbers().points(award);
  return others.length > 0 || names.length > MOST_NAMED
    ? t().manyScore(names.length)
    : t().scores(names, award);
}
