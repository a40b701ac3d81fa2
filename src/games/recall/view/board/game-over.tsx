import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { replay } from '../../../../core/round.ts';
import { formatNumber } from '../../../../i18n/format.ts';
import { common } from '../../../../i18n/messages/index.ts';
import type { PictureSet } from '../../../../people/sets/picture-set.ts';
import { FaceImage, type Pictures, picturesOf } from '../../../../people/view/face-image.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import type { Shell } from '../../../game.ts';
import { t } from '../../messages/index.ts';
import { describeOutcome, describeScore, describeVariant } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import { bestByVariant, variantKey } from '../../progress/bests.ts';
import { recallRules } from '../../rules/index.ts';
import { MARK_SIGNS, MARK_TONES, markAnswer, type Trial } from '../../rules/marks.ts';
import { type FinishedRecall, isRecall } from '../../rules/record.ts';
import { fatalMiss } from '../../rules/rules.ts';
import './game-over.css';

export function GameOver({
  shell,
  play,
  round,
}: {
  shell: Shell;
  play: RecallPlay;
  round: FinishedRecall;
}): VNode {
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(() => region.current?.focus(), []);
  const history = useLoaded(() => shell.history.summaries(), []);
  const others = (history ?? []).filter(isRecall).filter(({ id }) => id !== round.id);
  const best = bestByVariant([...others, round]).get(variantKey(round));
  const isNewBest = best === round && bestByVariant(others).has(variantKey(round));
  return (
    <section class="card stack game-over" aria-label={t().gameOver} tabIndex={-1} ref={region}>
      <h2>{t().gameOver}</h2>
      <RunSummary round={round} ownSets={shell.pictureSets.all.value} />
      <p class="note">
        {describeVariant(round, shell.pictureSets.all.value)}
        {history && best && !isNewBest && ` · ${t().best}: ${describeScore(best.result)}`}
        {isNewBest && <b class="new-best">★ {common().newBest}</b>}
      </p>
      <div class="row">
        <Button
          look={round.daily ? 'primary' : ''}
          label={round.daily ? common().close : common().quit}
          onClick={() => play.quit()}
        />
        {!round.daily && <Button look="primary" label={t().playAgain} onClick={() => play.playAgain()} />}
      </div>
    </section>
  );
}

/** How a game went, with the miss that ended it set against the right sequence. */
export function RunSummary({
  round,
  ownSets,
}: {
  round: FinishedRecall;
  ownSets: readonly PictureSet[];
}): VNode {
  const state = replay(recallRules, round);
  const miss = state.ok && fatalMiss(state.value);
  const { span, cleared } = round.result;
  return (
    <>
      <p class="grand" aria-hidden="true">
        {span ? formatNumber(span.estimate, { minimumFractionDigits: 1 }) : cleared}
      </p>
      <b>{describeOutcome(round.result)}</b>
      {span && <p class="note">{t().spanNote}</p>}
      {span && state.ok && <Staircase trials={state.value.trials} />}
      {miss && <Comparison trial={miss} pictures={picturesOf(round.puzzle.set, ownSets)} />}
    </>
  );
}

function Staircase({ trials }: { trials: readonly Trial[] }): VNode {
  const longest = Math.max(...trials.map(({ expected }) => expected.length));
  return (
    <>
      <h3>{t().trials}</h3>
      <ol class="plain-list staircase">
        {trials.map(({ expected: { length }, correct }, index) => (
          <li key={index} class={correct ? 'good' : 'bad'} style={{ '--share': length / longest }}>
            {length}
            <span role="img" aria-label={correct ? t().right : t().wrong}>
              {MARK_SIGNS[correct ? 'right' : 'mistaken']}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Comparison({ trial, pictures }: { trial: Trial; pictures: Pictures }): VNode {
  const { marks } = markAnswer(trial);
  return (
    <>
      <h3>{t().comparison}</h3>
      <ol class="plain-list row centred comparison">
        {marks.map((mark, index) => (
          <li key={index} class={MARK_TONES[mark]}>
            <FaceImage pictures={pictures} id={trial.expected[index] ?? ''} />
            <span role="img" aria-label={t().marks[mark]}>
              {MARK_SIGNS[mark]}
            </span>
            <FaceImage pictures={pictures} id={trial.answer[index] ?? ''} />
          </li>
        ))}
      </ol>
      <p class="row centred note marks-key">
        {(['right', 'swapped', 'mistaken'] as const)
          .filter((mark) => marks.includes(mark))
          .map((mark) => (
            <span key={mark} class={MARK_TONES[mark]}>
              {MARK_SIGNS[mark]} {t().marks[mark]}
            </span>
          ))}
      </p>
    </>
  );
}
