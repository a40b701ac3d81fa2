import type { VNode } from 'preact';
import type { Summary } from '../../../core/round.ts';
import { formatClock, formatPercent } from '../../../i18n/format.ts';
import type { Shell } from '../../game.ts';
import type { GameProgress } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { t as coach } from '../play/coach/messages/index.ts';
import { describeEnding, describeMode } from '../play/describe.ts';
import { aimLink, lessonLink } from '../progress/aim.ts';
import { selectionsOf } from '../progress/selections.ts';
import { withStandings } from '../progress/standing.ts';
import { type NumbersStatistics, numbersStatistics } from '../progress/statistics.ts';
import type { NumbersSummary } from '../rules/record.ts';
import { SelectionTable } from './figures/selection-table.tsx';
import { SuccessRow } from './figures/success-row.tsx';
import { Award } from './result/award.tsx';

/** `history` has every game's rounds, since matches count in success by large numbers too. */
export function numbersProgress(
  rounds: readonly NumbersSummary[],
  shell: Shell,
  history: readonly Summary[],
): GameProgress {
  const standings = withStandings(rounds);
  const { bestScore, fastest, rating, roundsToRating, exactShare, medianTime, byIdea } = numbersStatistics(
    rounds,
    standings,
  );
  const selections = selectionsOf(shell.attemptsIn(history));
  const bests = fastest.map(({ mode, seconds }): [string, string] => [
    t().fastest(t().modes[mode]),
    formatClock(seconds),
  ]);
  const remarks = new Map(
    standings.flatMap(({ round, standing }) =>
      standing === 'counts' ? [] : [[round.id, t().standings[standing]] as const],
    ),
  );
  const tooSoon = roundsToRating > 0 ? t().ratingAfter(roundsToRating) : undefined;
  return {
    bests: bestScore === undefined ? bests : [[t().bestScore, String(bestScore)], ...bests],
    trends: [
      { title: t().rating, trend: rating, format: String, step: 100, isCropped: true, tooSoon },
      { title: t().exactShare, trend: exactShare, format: formatPercent, step: 1 },
      { title: t().medianTime, trend: medianTime, format: formatClock, step: 20 },
    ],
    lineOf: (round: NumbersSummary) => ({
      name: `${round.puzzle.tiles.join(' ')} → ${round.puzzle.target}`,
      facts:
        round.daily && !round.puzzle.custom
          ? describeEnding(round)
          : `${describeMode(round)} · ${describeEnding(round)}`,
      award: <Award round={round} />,
      remark: remarks.get(round.id),
    }),
    lists: [
      [coach().byIdea, byIdea.length > 0 && <IdeaTable byIdea={byIdea} />],
      [coach().byLarge, selections.length > 0 && <SelectionTable selections={selections} />],
    ],
  };
}

function IdeaTable({ byIdea }: Pick<NumbersStatistics, 'byIdea'>): VNode {
  return (
    <ol class="plain-list round-list" aria-label={coach().byIdea}>
      {byIdea.map(({ idea, ...success }) => (
        <SuccessRow key={idea} name={coach().ideas[idea]} {...success}>
          <a class="button quiet link" href={lessonLink(idea)}>
            {coach().lesson}
          </a>
          <a class="button" href={aimLink({ idea })}>
            {coach().practise}
          </a>
        </SuccessRow>
      ))}
    </ol>
  );
}
