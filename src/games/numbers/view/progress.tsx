import type { VNode } from 'preact';
import { formatClock, formatPercent } from '../../../i18n/format.ts';
import { TrendCard } from '../../../ui/widgets/trend-card.tsx';
import type { GameProgress } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import type { NumbersSummary } from '../rules/record.ts';
import { withStandings } from '../rules/standing.ts';
import { type NumbersStatistics, numbersStatistics } from '../scores/statistics.ts';

export function numbersProgress(rounds: readonly NumbersSummary[]): GameProgress {
  const { bestScore, fastest, rating, exactShare, medianTime, missedIdeas } = numbersStatistics(rounds);
  const bests = fastest.map(({ mode, seconds }): [string, string] => [
    t().fastest(t().modes[mode]),
    formatClock(seconds),
  ]);
  return {
    bests: bestScore === undefined ? bests : [[t().bestScore, String(bestScore)], ...bests],
    trends: (
      <>
        <TrendCard title={t().rating} trend={rating} format={String} step={100} />
        <TrendCard title={t().exactShare} trend={exactShare} format={formatPercent} step={1} fromZero />
        <TrendCard title={t().medianTime} trend={medianTime} format={formatClock} step={20} fromZero />
      </>
    ),
    remarks: new Map(
      withStandings(rounds).flatMap(({ round, standing }) =>
        standing === 'counts' ? [] : [[round.id, t().standings[standing]] as const],
      ),
    ),
    lists: <MissedIdeas ideas={missedIdeas} />,
  };
}

function MissedIdeas({ ideas }: { ideas: NumbersStatistics['missedIdeas'] }): VNode | null {
  if (ideas.length === 0) return null;
  return (
    <section class="card">
      <h2>{t().missedIdeas}</h2>
      <ol class="plain-list round-list">
        {ideas.map(({ idea, missed, tried }) => (
          <li key={idea} class="round-row">
            <span>
              {t().ideas[idea]} <span class="note">{t().missedOf(missed, tried)}</span>
            </span>
            <a class="button" href={`#/practice?idea=${idea}`}>
              {t().practise}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
