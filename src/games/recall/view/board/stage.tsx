import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { isEmoji } from '../../../../people/bundled-sets.ts';
import { FaceImage } from '../../../../people/view/face-image.tsx';
import { t } from '../../messages/index.ts';
import { describePrompt } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import type { State } from '../../rules/rules.ts';
import type { RoundPictures } from '../round-pictures.ts';
import './stage.css';

type Props = { play: RecallPlay; state: State; pictures: RoundPictures };

/** The stage, and the row of slots beneath it. Apart from the rest, so that a face costs little drawing and comes on time. */
export function Sequence({ play, state, pictures }: Props): VNode {
  const slots = play.slots();
  const place = slots.findIndex((slot) => typeof slot !== 'string');
  const shown = slots[place];
  const face = typeof shown === 'object' ? shown.face : undefined;
  // Their place in the palette would give them away as surely as their name.
  const staged = play.hidesNames ? { ...pictures, name: () => t().somebody } : pictures;
  const hasCaption = !isEmoji(pictures.set) && !play.hidesNames && state.phase.name !== 'answering';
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
                <FaceImage
                  pictures={staged}
                  id={face}
                  nth={pictures.onStage(face, state.trials.length, place)}
                />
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
      {/* The number makes a repeat a new announcement. */}
      <p class={hasCaption ? 'caption' : 'for-readers'} aria-live="assertive">
        {face !== undefined && `${place + 1}. ${staged.name(face)}`}
      </p>
    </>
  );
}
