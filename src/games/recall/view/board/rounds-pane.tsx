import type { VNode } from 'preact';
import { isBundled } from '../../../../pictures/bundled-sets.ts';
import { faceName } from '../../../../pictures/faces.ts';
import { FaceImage, type Pictures } from '../../../../pictures/view/face-image.tsx';
import { t } from '../../messages/index.ts';
import { describePrompt, describeRound } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import { MARK_SIGNS } from '../../rules/marks.ts';
import type { State } from '../../rules/rules.ts';

type Props = { play: RecallPlay; state: State; pictures: Pictures };

/** The upper pane: earlier rounds, the sequence and the answer. */
export function RoundsPane({ play, state, pictures }: Props): VNode {
  const { trials, length, phase } = state;
  const answer = phase.name === 'answering' ? phase.answer : [];
  const refusal = play.refusal.value;
  const slots = [...Array(length).keys()];
  return (
    <div class={`rounds-pane ${phase.name} ${length > 8 ? 'long' : ''}`} style={{ '--length': length }}>
      <div class="earlier">
        <ol class="plain-list">
          {trials.map(({ expected, correct }, index) => (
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
      <div class="prompt" role="status">
        <h2>{describeRound(state, trials.length + 1)}</h2>{' '}
        <p class={refusal ? 'bad' : ''}>{describePrompt(state, refusal)}</p>
      </div>
      <Sequence play={play} pictures={pictures} />
      <fieldset class="answer" aria-label={t().answer}>
        {slots.map((index) => {
          const id = answer[index];
          if (id === undefined) return <span key={index} class="slot" />;
          return (
            <button
              key={index}
              type="button"
              class="slot"
              title={faceName(pictures.set, id)}
              onClick={() => play.remove(index)}
            >
              <FaceImage pictures={pictures} id={id} />
            </button>
          );
        })}
      </fieldset>
      <p class="for-readers" aria-live="polite">
        {answer.length > 0 && t().picked(answer.length, length)}
      </p>
    </div>
  );
}

/** Apart from the rest, so that a face costs as little drawing as can be, and comes on time. */
function Sequence({ play, pictures }: Omit<Props, 'state'>): VNode {
  const slots = play.slots();
  // The number makes a repeated face a new announcement.
  const spoken = slots.map(
    (slot, index) => typeof slot !== 'string' && `${index + 1}. ${faceName(pictures.set, slot.face)}`,
  );
  return (
    <>
      <fieldset class="sequence" aria-label={t().sequence}>
        {slots.map((slot, index) =>
          typeof slot === 'string' ? (
            <span key={index} class={`slot ${slot === '*' ? 'gone' : ''}`} aria-hidden="true">
              {slot}
            </span>
          ) : (
            // biome-ignore lint/a11y: the right arrow does the same, and a button would hide the image's name.
            <span key={`face ${index}`} class="slot on-show" onClick={() => play.skip()}>
              <FaceImage pictures={pictures} id={slot.face} />
            </span>
          ),
        )}
      </fieldset>
      {/* The names of the player's own pictures are in view, since they are what is being learned. */}
      <p class={isBundled(pictures.set) ? 'for-readers' : 'caption'} aria-live="assertive">
        {spoken.find(Boolean)}
      </p>
    </>
  );
}
