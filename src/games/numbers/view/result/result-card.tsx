import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatSigned } from '../../../../i18n/format.ts';
import { common } from '../../../../i18n/messages/index.ts';
import type { Step } from '../../../../solver/arithmetic.ts';
import type { Player } from '../../../../storage/player.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { ShareButton } from '../../../../ui/widgets/share-button.tsx';
import { t } from '../../messages/index.ts';
import { describeAnswer } from '../../play/coach/words.ts';
import { describeEnding, describeFootnote, describeScore } from '../../play/describe.ts';
import { dealLink } from '../../play/link.ts';
import { isRanked, rankedScores } from '../../progress/leaderboard.ts';
import { isFastestYet } from '../../progress/statistics.ts';
import { MODES } from '../../rules/modes.ts';
import {
  type FinishedNumbers,
  isNumbers,
  type NumbersRound,
  type NumbersSummary,
  solvedUnaided,
} from '../../rules/record.ts';
import type { State } from '../../rules/rules.ts';
import { MAX_STARS, scoreLines } from '../../rules/score.ts';
import type { Answer } from '../../search/review.ts';
import { StepList } from '../board/steps.tsx';
import { NameField } from '../name-field.tsx';
import './result.css';

type Props = { player: Player; round: FinishedNumbers; state: State };

/** Takes the board's place when the round is over. */
export function ResultCard({ player, round, state }: Props): VNode {
  const lines = scoreLines(state);
  const footnote = describeFootnote(round);
  const wantsName = useMemo(() => isRanked(round) && player.name() === undefined, []);
  return (
    <div class={`result card ${round.result.ending}`} tabIndex={-1}>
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
      {isRanked(round) ? <Rank player={player} round={round} /> : <Fastest player={player} round={round} />}
      {wantsName && <NameField player={player} prompt={t().nameScore} />}
    </div>
  );
}

function Rank({ player, round }: Omit<Props, 'state'>): VNode | null {
  const { history } = player;
  const ranked =
    useLoaded(async () => rankedScores(player, await history.summaries()), [history.revision.value]) ?? [];
  const rank = ranked.findIndex(({ id }) => id === round.id) + 1;
  if (rank === 0) return null;
  return (
    <p class={`label honour ${rank === 1 ? 'warm' : ''}`}>
      <a href={`#/scores?round=${round.id}`}>
        {rank === 1 ? common().newBest : t().rank(rank, ranked.length)}
      </a>
    </p>
  );
}

function Fastest({ player, round }: Omit<Props, 'state'>): VNode | null {
  const isFastest = useLoaded(
    async () =>
      solvedUnaided(round) && isFastestYet(round, (await player.history.summaries()).filter(isNumbers)),
    [],
  );
  return isFastest ? <p class="label honour warm">{t().fastestYet}</p> : null;
}

/** The player's way beside a good one. */
export function Ways({ steps, answer }: { steps: readonly Step[]; answer: Answer | undefined }): VNode {
  const ways = answer ? describeAnswer(answer) : [];
  return (
    <div class={`ways ${steps.length > 0 && ways.length > 1 ? 'three' : ''}`}>
      <div hidden={steps.length === 0}>
        <h3>{t().yourSteps}</h3>
        <StepList label={t().steps} steps={steps} />
      </div>
      {ways.map(({ label, way }, index) => (
        <div key={label} class={index === 0 ? 'good-way' : ''}>
          <h3>{label}</h3>
          <StepList label={label} steps={way.steps} />
          {way.steps.length === 0 && way.value}
        </div>
      ))}
    </div>
  );
}

export function Award({ round }: { round: NumbersSummary }): VNode {
  const text = describeScore(round);
  if (MODES[round.mode].scoring !== 'stars') return <span class="award">{text}</span>;
  return (
    <span class="award stars" role="img" aria-label={common().stars(round.result.score, MAX_STARS)}>
      {[...text].map((star, order) => (
        <span key={order} class={order < round.result.score ? '' : 'dim'} style={{ '--order': order }}>
          {star}
        </span>
      ))}
    </span>
  );
}

export function ChallengeButton({ round: { puzzle, mode } }: { round: NumbersRound }): VNode {
  const question = t().challengeText(puzzle.tiles.join(' '), puzzle.target);
  return (
    <ShareButton class="quiet link" label={t().challenge} text={question} hash={dealLink(puzzle, mode)} />
  );
}
