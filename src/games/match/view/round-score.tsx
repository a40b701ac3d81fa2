import type { VNode } from 'preact';
import { common } from '../../../i18n/messages/index.ts';
import { formatExpression } from '../../../solver/expression/format.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import { t as coach } from '../../numbers/play/coach/messages/index.ts';
import { describeIdea } from '../../numbers/play/coach/words.ts';
import { t } from '../messages/index.ts';
import { describeScorers } from '../play/describe.ts';
import type { MatchPlay } from '../play/play.ts';
import { type Bout, markOf, pointsOf } from '../rules/bout.ts';
import { type MatchState, scoresSoFar } from '../rules/rules.ts';
import { standingsOf } from '../rules/standings.ts';
import { TakeBack } from './take-back.tsx';
import { DealOnShow } from './thinking.tsx';

export function RoundScore({ play, state, bout }: { play: MatchPlay; state: MatchState; bout: Bout }): VNode {
  const { puzzle, bouts } = state;
  const review = useLoaded(() => play.review(bout, state), [bout.deal]);
  const points = pointsOf(bout, puzzle.everyoneScores);
  const rows = standingsOf(puzzle.players, scoresSoFar(state)).map(({ player, name, total, rank }) => {
    const mark = markOf(bout, player);
    const declared = `${bout.declared[player] ?? '–'}${mark ? (mark.right ? ' ✓' : ' ✗') : ''}`;
    return [String(rank), name, declared, points[player] ? `+${points[player]}` : '', String(total)];
  });
  return (
    <>
      <div class="stack match-columns">
        <div class="stack match-story">
          <h2>
            <span role="status">{describeScorers(puzzle, bout)}</span>
          </h2>
          <DealOnShow deal={bout.deal} />
          <div class="card best-answer">
            <p class="label">{review?.best.distance ? coach().nearest : t().bestAnswer}</p>
            <p class="formula">{review && `${formatExpression(review.best)} =\u00a0${review.best.value}`}</p>
            {review?.idea && <p>{describeIdea(review.idea)}</p>}
          </div>
        </div>
        <DataTable
          class="card standings"
          label={t().standings}
          head={[numbers().columns.rank, common().name, t().declared, t().gained, numbers().total]}
          rows={rows}
        />
      </div>
      <div class="action-bar">
        <TakeBack play={play} />
        <button type="button" class="button primary" data-first onClick={() => play.play({ type: 'next' })}>
          {bouts.length + 1 < puzzle.rounds ? t().nextRound : t().finish}
        </button>
      </div>
    </>
  );
}
