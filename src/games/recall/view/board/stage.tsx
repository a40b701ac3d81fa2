import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { isBundled } from '../../../../people/bundled-sets.ts';
import { FaceImage, type Pictures } from '../../../../people/view/face-image.tsx';
import { t } from '../../messages/index.ts';
import { describePrompt } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import type { State } from '../../rules/rules.ts';
import './stage.css';

type Props = { play: RecallPlay; state: State; pictures: Pictures };

/** The stage, and the row of slots beneath it. Apart from the rest, so that a face costs little drawing and comes on time. */
export function Sequence({ play, state, pictures }: Props): VNode {
  const slots = play.slots();
  const place = slots.findIndex((slot) => typeof slot !== 'string');
  const shown = slots[place];
  const face = typeof shown === 'object' ? shown.face : undefined;
  const judged = state.phase.name === 'waiting' ? state.trials.at(-1) : undefined;
  return (
    <>
      <fieldset class="sequence" aria-label={t().sequence}>
        {state.phase.name !== 'answering' && (
          // biome-ignore lint/a11y: the right arrow does the same, and a button would hide the image's name.
          <div class="stage" onClick={() => play.skip()}>
            {face !== undefined && (
              // Cards lean left and right by turns, and are numbered, so that a repeat is plainly new with no motion too.
              <div
                key={place}
                class="on-show"
                data-place={place + 1}
                style={{ '--lean': place % 2 ? 1 : -1 }}
              >
                <FaceImage pictures={pictures} id={face} />
              </div>
            )}
            {judged && (
              <div class={`beat ${judged.correct ? 'good' : 'bad'}`} aria-hidden="true">
                {judged.correct ? <Check /> : <X />}
                <b>{describePrompt(state, undefined)}</b>
              </div>
            )}
          </div>
        )}
        <div class="row centred places" aria-hidden="true">
          {slots.map((slot, index) => (
            <span key={index} class={slot === '*' ? 'gone' : index === place ? 'here' : ''}>
              {typeof slot === 'string' && slot}
            </span>
          ))}
        </div>
      </fieldset>
      {/* The number makes a repeat a new announcement. Names of the player's own pictures are in view, to be learned. */}
      <p
        class={isBundled(pictures.set) || state.phase.name === 'answering' ? 'for-readers' : 'caption'}
        aria-live="assertive"
      >
        {face !== undefined && `${place + 1}. ${pictures.name(face)}`}
      </p>
    </>
  );
}
