import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stateOf } from '../../../../core/round.ts';
import { formatNumber } from '../../../../i18n/format.ts';
import { isEmoji } from '../../../../people/bundled-sets.ts';
import type { PictureSet } from '../../../../people/sets/picture-set.ts';
import { FaceImage } from '../../../../people/view/face-image.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import type { Shell } from '../../../game.ts';
import { t } from '../../messages/index.ts';
import { describeOutcome, describeScore, describeVariant } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import { bestByVariant, variantKey } from '../../progress/bests.ts';
import { recallRules } from '../../rules/index.ts';
import { MARK_SIGNS, MARK_TONES, markAnswer, type Trial } from '../../rules/marks.ts';
import { type FinishedRecall, isRecall } from '../../rules/record.ts';
import { fatalMiss, MODES } from '../../rules/rules.ts';
import { type RoundPictures, roundPictures } from '../round-pictures.ts';
import { EndCard } from './end-card.tsx';
import { Staircase } from './staircase.tsx';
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
  const history = useLoaded(() => shell.history.summaries(), []);
  const others = (history ?? []).filter(isRecall).filter(({ id }) => id !== round.id);
  const best = bestByVariant([...others, round]).get(variantKey(round));
  const isNewBest = best === round && bestByVariant(others).has(variantKey(round));
  return (
    <EndCard
      variant={describeVariant(round, shell.pictureSets.all.value)}
      best={history && best && describeScore(best.result)}
      isNewBest={isNewBest}
      isDaily={round.daily !== undefined}
      play={play}
    >
      <RunSummary round={round} ownSets={shell.pictureSets.all.value} />
    </EndCard>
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
  const state = stateOf(recallRules, round);
  const { trials } = state;
  // With people, the last miss is shown however the game ended, since it is where their names are told.
  const miss = round.puzzle.people ? trials.filter(({ correct }) => !correct).at(-1) : fatalMiss(state);
  const pictures = useMemo(() => roundPictures(round, ownSets), [round.id, ownSets]);
  const { span, cleared } = round.result;
  return (
    <>
      <p class="grand" aria-hidden="true">
        {span ? formatNumber(span.estimate, { minimumFractionDigits: 1 }) : cleared}
      </p>
      <b>{describeOutcome(round.result)}</b>
      {span && <p class="note">{t().spanNote}</p>}
      {span && (
        <Staircase
          title={t().trials}
          steps={trials.map(({ expected, correct }) => ({ height: expected.length, correct }))}
        />
      )}
      {miss && (
        <Comparison
          trial={miss}
          number={trials.indexOf(miss)}
          isReversed={MODES[round.mode].reversed}
          pictures={pictures}
        />
      )}
    </>
  );
}

type ComparisonProps = { trial: Trial; number: number; isReversed: boolean; pictures: RoundPictures };

/** Above, each face as it was on the stage; below, as it was picked. */
function Comparison({ trial, number, isReversed, pictures }: ComparisonProps): VNode {
  const hasNames = !isEmoji(pictures.set);
  const face = (id = '', place?: number): VNode => (
    <>
      <FaceImage
        pictures={pictures}
        id={id}
        nth={place === undefined ? undefined : pictures.onStage(id, number, place)}
        decorative={hasNames}
      />
      {hasNames && <bdi>{pictures.name(id)}</bdi>}
    </>
  );
  const { marks } = markAnswer(trial);
  return (
    <>
      <h3>{t().comparison}</h3>
      <ol class={`plain-list row centred comparison ${hasNames ? 'named' : ''}`}>
        {marks.map((mark, index) => (
          <li key={index} class={MARK_TONES[mark]}>
            {face(trial.expected[index], isReversed ? marks.length - 1 - index : index)}
            <span role="img" aria-label={t().marks[mark]}>
              {MARK_SIGNS[mark]}
            </span>
            {face(trial.answer[index])}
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
