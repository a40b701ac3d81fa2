import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { languageOf, locale } from '../../../../i18n/locale.ts';
import { isEmoji, PEOPLE_SET } from '../../../../people/bundled-sets.ts';
import { FaceImage, type Pictures } from '../../../../people/view/face-image.tsx';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import type { RecallPlay } from '../../play/play.ts';
import type { State } from '../../rules/rules.ts';

type Props = {
  play: RecallPlay;
  state: State;
  pictures: Pictures;
  grid: RefObject<HTMLFieldSetElement | null>;
};

/** The lower pane: every face to choose from, the filter and Submit. */
export function PalettePane({ play, state: { phase, length }, pictures, grid }: Props): VNode {
  const { palette } = play;
  const field = useRef<HTMLInputElement>(null);
  const answering = phase.name === 'answering';
  const hasCaptions = !isEmoji(pictures.set) && !play.hidesNames;
  const isFaceOnly = play.table.current.value?.round.puzzle.people?.faceOnly;
  const faces = palette.visible;
  const cursor = palette.cursor.value;
  const filter = palette.filter.value;
  const picked = answering ? phase.answer.length : undefined;

  // The focus follows the cursor, and comes back to it when the control that had it goes away.
  useLayoutEffect(() => {
    const button = grid.current?.querySelector<HTMLElement>('.cursor');
    if (!answering || !button) return;
    // An input method composes only in a text field, so with a keyboard Chinese starts there.
    if (languageOf(locale.value).composed && picked === 0 && matchMedia('(pointer: fine)').matches)
      field.current?.focus();
    if (document.activeElement === field.current) button.scrollIntoView({ block: 'nearest' });
    else if (document.activeElement !== button) button.focus();
  }, [answering, cursor, filter, picked]);

  return (
    <div class="card palette-pane">
      <fieldset
        class={`palette ${layoutOf(pictures)} ${isFaceOnly ? 'face-only' : ''} ${filter ? 'filtered' : ''}`}
        aria-label={t().faces}
        disabled={!answering}
        ref={grid}
      >
        {faces.map(({ id }, index) => (
          <button
            key={id}
            type="button"
            class={index === cursor ? 'cursor' : ''}
            title={pictures.name(id)}
            aria-label={pictures.name(id)}
            tabIndex={index === cursor ? 0 : -1}
            onFocus={() => {
              palette.cursor.value = index;
            }}
            onClick={() => play.pick(id)}
          >
            <FaceImage pictures={pictures} id={id} decorative />
            {hasCaptions && <bdi>{pictures.name(id)}</bdi>}
          </button>
        ))}
        {faces.length === 0 && <p class="note">{t().noMatch}</p>}
      </fieldset>
      <div class="button-grid submit-row">
        {!play.hidesNames && (
          <input
            ref={field}
            type="text"
            aria-label={t().filter}
            placeholder={t().filter}
            autoComplete="off"
            disabled={!answering}
            value={filter}
            onInput={(event) => palette.setFilter(event.currentTarget.value)}
          />
        )}
        <Button
          look="primary"
          label={t().submit}
          disabled={picked !== length}
          onClick={() => play.submit()}
        />
      </div>
    </div>
  );
}

/** A small set gets fewer, larger buttons. */
function layoutOf({ set, ids }: Pictures): string {
  if (!isEmoji(set)) return set === PEOPLE_SET ? 'portraits drawn' : 'portraits';
  if (ids.length <= 16) return 'sixteen';
  return ids.length <= 24 ? 'few' : '';
}
