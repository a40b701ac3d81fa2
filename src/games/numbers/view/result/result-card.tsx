import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatSigned } from '../../../../i18n/format.ts';
import { common } from '../../../../i18n/messages/index.ts';
import type { Solution } from '../../../../solver/types.ts';
import { ShareButton, shareableAddress } from '../../../../ui/widgets/share-button.tsx';
import { dealLink } from '../../deal/link.ts';
import { t } from '../../messages/index.ts';
import { describeEnding, describeFootnote, describeScore } from '../../play/describe.ts';
import { MODES } from '../../rules/modes.ts';
import type { FinishedNumbers, NumbersRound, NumbersSummary } from '../../rules/record.ts';
import type { State } from '../../rules/rules.ts';
import { MAX_STARS, scoreLines } from '../../rules/score.ts';
import { StepList } from '../board/steps.tsx';
import './result.css';

type Props = { round: FinishedNumbers; state: State; solution: Solution | undefined; onReview(): void };

export function ResultCard({ round, state, solution, onReview }: Props): VNode {
  const lines = scoreLines(state);
  const footnote = describeFootnote(round);
  return (
    <div class="result card" tabIndex={-1}>
      <section aria-label={t().breakdown}>
        <div class="headline">
          <h2 class={round.result.ending === 'exact' ? 'good' : ''}>{describeEnding(round)}</h2>
          {lines.length === 0 && <Award round={round} />}
        </div>
        {lines.length > 0 && (
          <dl class="breakdown">
            {lines.map(({ name, points }, order) => (
              <div key={name} class={points === 0 ? 'nothing' : ''} style={{ '--order': order }}>
                <dt>{t().lines[name]}</dt> <dd>{formatSigned(points)}</dd>{' '}
              </div>
            ))}
            <div class="total" style={{ '--order': lines.length }}>
              <dt>{t().total}</dt> <dd>{round.result.score}</dd>
            </div>
          </dl>
        )}
        {footnote && <p class="note">{footnote}</p>}
      </section>
      <div class="side-by-side">
        <div hidden={state.steps.length === 0}>
          <h3>{t().yourSteps}</h3>
          <StepList label={t().steps} steps={state.steps} />
        </div>
        {solution && <SolutionSteps solution={solution} />}
      </div>
      <div class="row spread">
        <button type="button" class="button quiet link" onClick={onReview}>
          <Search size={18} />
          {t().review}
        </button>
        <ChallengeButton round={round} />
      </div>
    </div>
  );
}

export function Award({ round }: { round: NumbersSummary }): VNode {
  const text = describeScore(round);
  if (MODES[round.mode].scoring !== 'stars') return <span class="award">{text}</span>;
  return (
    <span class="award stars" role="img" aria-label={common().stars(round.result.score, MAX_STARS)}>
      {text}
    </span>
  );
}

export function ChallengeButton({ round: { puzzle, mode } }: { round: NumbersRound }): VNode {
  const question = t().challengeText(puzzle.tiles.join(' '), puzzle.target);
  const text = `${question}\n${shareableAddress(dealLink(puzzle, mode))}`;
  return <ShareButton class="quiet link" label={t().challenge} text={text} />;
}

function SolutionSteps({ solution }: { solution: Solution }): VNode {
  const label = solution.distance === 0 ? t().shortest : t().nearest;
  return (
    <div>
      <h3>{label}</h3>
      <StepList label={label} steps={solution.steps} />
      {solution.steps.length === 0 && solution.value}
    </div>
  );
}
