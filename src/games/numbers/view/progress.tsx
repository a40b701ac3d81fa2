import type { VNode } from 'preact';
import { formatClock, formatPercent } from '../../../i18n/format.ts';
import type { GameProgress } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { t as coach } from '../play/coach/messages/index.ts';
import { nameAim } from '../play/coach/words.ts';
import { describeEnding, describeMode } from '../play/describe.ts';
import { aimLink, lessonLink } from '../progress/aim.ts';
import { withStandings } from '../progress/standing.ts';
import { numbersStatistics, type Success } from '../progress/statistics.ts';
import type { NumbersSummary } from '../rules/record.ts';
import { Award } from './result/result-card.tsx';
import './progress.css';

export function numbersProgress(rounds: readonly NumbersSummary[]): GameProgress {
  const { bestScore, fastest, rating, exactShare, medianTime, byIdea, byLarge } = numbersStatistics(rounds);
  const bests = fastest.map(({ mode, seconds }): [string, string] => [
    t().fastest(t().modes[mode]),
    formatClock(seconds),
  ]);
  const remarks = new Map(
    withStandings(rounds).flatMap(({ round, standing }) =>
      standing === 'counts' ? [] : [[round.id, t().standings[standing]] as const],
    ),
  );
  return {
    bests: bestScore === undefined ? bests : [[t().bestScore, String(bestScore)], ...bests],
    trends: [
      { title: t().rating, trend: rating, format: String, step: 100, isCropped: true },
      { title: t().exactShare, trend: exactShare, format: formatPercent, step: 1 },
      { title: t().medianTime, trend: medianTime, format: formatClock, step: 20 },
    ],
    lineOf: (round: NumbersSummary) => ({
      name: `${round.puzzle.tiles.join(' ')} → ${round.puzzle.target}`,
      facts: round.daily ? describeEnding(round) : `${describeMode(round)} · ${describeEnding(round)}`,
      award: <Award round={round} />,
      remark: remarks.get(round.id),
    }),
    lists: [successes(coach().byIdea, byIdea), successes(coach().byLarge, byLarge)],
  };
}

function successes(title: string, rows: Success[]): [string, VNode | false] {
  const list = (
    <ol class="plain-list round-list" aria-label={title}>
      {rows.map(({ aim, solved, tried }) => (
        <li key={aimLink(aim)} class="spread round-row">
          <span>
            {nameAim(aim)}{' '}
            <span class="note">
              {formatPercent(solved / tried)} · {coach().solvedOf(solved, tried)}
            </span>
          </span>
          <span class="ways-in">
            {aim.idea && (
              <a class="button quiet link" href={lessonLink(aim.idea)}>
                {coach().lesson}
              </a>
            )}
            <a class="button" href={aimLink(aim)}>
              {coach().practise}
            </a>
          </span>
        </li>
      ))}
    </ol>
  );
  return [title, rows.length > 0 && list];
}
