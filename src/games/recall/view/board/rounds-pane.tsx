import type { VNode } from 'preact';
import { FaceImage } from '../../../../people/view/face-image.tsx';
import { t } from '../../messages/index.ts';
import { describePrompt, describeRound } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import { MARK_SIGNS } from '../../rules/marks.ts';
import type { State } from '../../rules/rules.ts';
import type { RoundPictures } from '../round-pictures.ts';
import { Sequence } from './stage.tsx';
import './rounds-pane.css';

type Props = { play: RecallPlay; state: State; pictures: RoundPictures };

/** The upper pane: earlier rounds, the sequence and the answer. */
export function RoundsPane({ play, state, pictures }: Props): VNode {
  const { trials, length, phase } = state;
  const refusal = play.refusal.value;
  const judged = phase.name === 'waiting' ? trials.at(-1) : undefined;
  const earlier = judged ? trials.slice(0, -1) : trials;
  return (
    <div class={`rounds-pane ${phase.name} ${length > 8 ? 'long' : ''}`} style={{ '--length': length }}>
      <div class="note earlier">
        <ol class="plain-list">
          {earlier.map(({ expected, correct }, index) => (
            <li key={index}>
              <span>{describeRound(state, index + 1)}</span>
              <span class="asterisks" aria-hidden="true">
                {'*'.repeat(expected.length)}
              </span>
              <span class={correct ? 'good' : 'bad'}>{MARK_SIGNS[correct ? 'right' : 'mistaken']}</span>
            </li>
          ))}
        </ol>
      </div>
      <div class="spread centred prompt" role="status">
        <h2>{describeRound(state, earlier.length + 1)}</h2>{' '}
        <p class={judged ? 'for-readers' : refusal ? 'bad' : ''}>{describePrompt(state, refusal)}</p>
      </div>
      <Sequence play={play} state={state} pictures={pictures} />
      <Answer play={play} state={state} pictures={pictures} />
    </div>
  );
}

function Answer({ play, state: { phase, length }, pictures }: Props): VNode {
  const answer = phase.name === 'answering' ? phase.answer : undefined;
  // After a removal each face is a new button, so that a double tap does not take its neighbour too.
  const removals = play.table.current.value?.round.moves.filter(({ type }) => type === 'remove').length;
  return (
    <>
      <fieldset class="answer" aria-label={t().answer} key={removals}>
        {answer &&
          Array.from({ length }, (_, index) => {
            const id = answer[index];
            if (id === undefined)
              return <span key={index} class={`slot ${index === answer.length ? 'next' : ''}`} />;
            return (
              <button
                key={index}
                type="button"
                class="slot"
                title={pictures.name(id)}
                onClick={() => play.remove(index)}
              >
                <FaceImage pictures={pictures} id={id} />
              </button>
            );
          })}
      </fieldset>
      <p class="for-readers" aria-live="polite">
        {!!answer?.length && t().picked(answer.length, length)}
      </p>
    </>
  );
}
