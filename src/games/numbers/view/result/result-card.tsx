import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatSigned } from '../../../../i18n/format.ts';
import { common } from '../../../../i18n/messages/index.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { AsideLink } from '../../../../ui/widgets/aside-link.tsx';
import type { Shell } from '../../../game.ts';
import { t } from '../../messages/index.ts';
import { describeEnding, describeFootnote } from '../../play/describe.ts';
import { showsAnswer } from '../../play/mend.ts';
import { describeFeat, remarksOn } from '../../play/remarks.ts';
import { isRanked, rankedScores } from '../../progress/leaderboard.ts';
import { selectionLink } from '../../progress/selections.ts';
import { isFastestYet } from '../../progress/statistics.ts';
import { type FinishedNumbers, isNumbers, solvedUnaided } from '../../rules/record.ts';
import type { State } from '../../rules/rules.ts';
import { scoreLines } from '../../rules/score.ts';
import type { Answer } from '../../search/review.ts';
import { TileFace } from '../board/tiles.tsx';
import { NameField } from '../name-field.tsx';
import { Award } from './award.tsx';
import './result.css';

type Props = { shell: Shell; round: FinishedNumbers };

/** Takes the board's place when the round is over. */
export function ResultCard({
  shell,
  round,
  state,
  answer,
}: Props & { state: State; answer: Answer | undefined }): VNode {
  const lines = scoreLines(state);
  const footnote = describeFootnote(round);
  const feat = describeFeat(round, answer);
  const isHit = round.result.ending === 'exact';
  const wantsName = useMemo(() => isHit && isRanked(round) && shell.name() === undefined, []);
  return (
    <div class={`result card ${round.result.ending} ${lines.length > 0 ? '' : 'brief'}`} tabIndex={-1}>
      {lines.length === 0 && <DealtTiles state={state} />}
      <section aria-label={t().breakdown} style={{ '--order': lines.length }}>
        <h2>{describeEnding(round)}</h2>
        {lines.length > 0 ? (
          <dl class="breakdown">
            {lines.map(({ name, points }, order) => (
              <div key={name} class={`spread line ${points === 0 ? 'dim' : ''}`} style={{ '--order': order }}>
                <dt>{t().lines[name]}</dt> <dd>{formatSigned(points)}</dd>{' '}
              </div>
            ))}
            <div class="total">
              <dt>{t().total}</dt> <dd>{round.result.score}</dd>
            </div>
          </dl>
        ) : (
          <Award round={round} />
        )}
        {footnote && <p class="note footnote">{footnote}</p>}
      </section>
      {feat && <p class="remark">{feat}</p>}
      {isRanked(round) ? <Rank shell={shell} round={round} /> : <Fastest shell={shell} round={round} />}
      {/* They wait for a solution that is on its way, to keep their work out of the frame of the win. */}
      {(answer || !showsAnswer(round)) && (
        <Remarks shell={shell} round={round} isShown={answer !== undefined} />
      )}
      {wantsName && <NameField player={shell} prompt={t().nameScore} />}
    </div>
  );
}

/** The puzzle once more, with the tiles that were used marked. */
function DealtTiles({ state: { puzzle, pool, steps } }: { state: State }): VNode {
  const isSpent = (slot: number): boolean =>
    pool[slot] === null || steps.some(({ second }) => second === slot);
  return (
    <div class="dealt" aria-hidden="true">
      {puzzle.tiles.map((tile, slot) => (
        <div key={slot} class={`piece ${isSpent(slot) ? 'made' : ''}`}>
          <TileFace value={tile} echo />
        </div>
      ))}
    </div>
  );
}

function Remarks({ shell, round, isShown }: Props & { isShown: boolean }): VNode {
  const { lines = [], weakest } = useLoaded(() => remarksOn(shell, round), [isShown]) ?? {};
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="remark dim">
          {line}
        </p>
      ))}
      {weakest && (
        <p class="remark">
          <a href={selectionLink(weakest.large)}>{weakest.text}</a>
        </p>
      )}
    </>
  );
}

function Rank({ shell, round }: Props): VNode | null {
  const { history } = shell;
  const ranked =
    useLoaded(async () => rankedScores(shell, await history.summaries()), [history.revision.value]) ?? [];
  const rank = ranked.findIndex(({ id }) => id === round.id) + 1;
  if (rank === 0) return null;
  const isBest = rank === 1 && round.result.ending === 'exact';
  return (
    <p class={`label honour ${isBest ? 'warm' : ''}`}>
      <AsideLink href={`#/scores?round=${round.id}`} round={round.id}>
        {isBest ? common().newBest : t().rank(rank, ranked.length)}
      </AsideLink>
    </p>
  );
}

function Fastest({ shell, round }: Props): VNode | null {
  const isFastest = useLoaded(
    async () =>
      solvedUnaided(round) && isFastestYet(round, (await shell.history.summaries()).filter(isNumbers)),
    [],
  );
  return isFastest ? <p class="label honour warm">{t().fastestYet}</p> : null;
}
