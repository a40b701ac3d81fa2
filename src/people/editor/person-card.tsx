import { ArrowDown, ArrowUp, Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { useSettings } from '../../ui/use-settings.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { type Mark, markOf, type Photo, type Row, type Sheet, shownPhotos } from '../draft/draft.ts';
import { changeRow, part, remove, removePhoto, rename } from '../draft/edits.ts';
import { shiftEarlier, shiftLater } from '../draft/listed.ts';
import type { Importer } from '../import/importer.ts';
import { fromFiles } from '../import/sources.ts';
import { t } from '../messages/index.ts';
import { throughOval } from '../oval.ts';
import { NAME_LENGTH, NOTE_LENGTH } from '../sets/edit.ts';
import { faceOnlySetting } from '../view/face-only-switch.tsx';
import { Portrait } from '../view/portrait.tsx';
import { Doubt } from './doubt.tsx';
import { FramingButtons, GroupButton } from './photo-buttons.tsx';
import { Surroundings } from './surroundings.tsx';
import { TextBox } from './text-box.tsx';

type Props = {
  row: Row;
  place: number;
  isNewSet: boolean;
  sheets: Sheet[];
  likely: Row[] | undefined;
  importer: Importer;
};

export function PersonCard({ row, place, isNewSet, sheets, likely = [], importer }: Props): VNode {
  const { edit } = importer.editor;
  const [isOpen, setOpen] = useState(false);
  const photos = shownPhotos(row);
  const [first] = photos;
  const mark = markOf(row, isNewSet);
  const cut = first?.from && sheets.includes(first.from.sheet) ? first.from : undefined;
  const origin = cut ? `${cut.sheet.title} · ${t().box(place + 1)}` : first?.origin;
  const remarks = [photos.length === 1 ? origin : t().pictureCount(photos.length), !isOpen && row.note];
  return (
    <li class={`card person-card ${mark ? 'marked' : ''}`} tabIndex={-1}>
      <AsPlayed photo={first} place={place} alt={t().picture(place + 1)} />
      <div class="naming">
        <TextBox
          label={common().name}
          value={row.name}
          maxLength={NAME_LENGTH}
          onText={(name) => edit(rename(row.key, name))}
          onEnter={focusNextName}
        />
        <div class="spread">
          <div class="remarks">
            {mark && <p class="mark">{describe(mark, row)}</p>}
            {remarks.map(
              (remark, index) =>
                remark && (
                  <p key={index} class="note">
                    <bdi>{remark}</bdi>
                  </p>
                ),
            )}
          </div>
          <button
            type="button"
            class="button quiet"
            aria-label={t().more}
            title={t().more}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <Ellipsis size={22} />
          </button>
        </div>
      </div>
      {cut?.sheet.isGrid && <Surroundings {...cut} />}
      {row.namedBy === 'order' && (
        <div class="button-grid shifts">
          <Button look="quiet" label={t().shiftLater} onClick={() => edit(shiftLater(row.key))}>
            <ArrowDown size={16} />
          </Button>
          <Button
            look="quiet"
            label={row.name === '' ? t().takeNext : t().shiftEarlier}
            onClick={() => edit(shiftEarlier(row.key))}
          >
            <ArrowUp size={16} />
          </Button>
        </div>
      )}
      <Doubt row={row} mark={mark} likely={likely} place={place} edit={edit} />
      {isOpen && <Details row={row} isCut={cut !== undefined} importer={importer} />}
    </li>
  );
}

function Details({ row, isCut, importer }: Pick<Props, 'row' | 'importer'> & { isCut: boolean }): VNode {
  const { edit } = importer.editor;
  const photos = shownPhotos(row);
  const isSeveral = photos.length > 1;
  return (
    <div class="stack details" ref={reveal}>
      <TextBox
        label={t().note}
        value={row.note}
        placeholder={t().noteExample}
        maxLength={NOTE_LENGTH}
        onText={(note) => edit(changeRow(row.key, (now) => ({ ...now, note })))}
      />
      {isSeveral &&
        photos.map((photo, index) => (
          <fieldset key={photo.key} class="row own-photo" aria-label={t().picture(index + 1)}>
            <AsPlayed photo={photo} />
            <div class="row">
              <FramingButtons photo={photo} edit={edit} />
              <Button label={t().someoneElse} onClick={() => edit(part(row.key, photo))} />
              <Button look="danger" label={t().removePicture} onClick={() => edit(removePhoto(row, photo))} />
            </div>
          </fieldset>
        ))}
      <div class="button-grid">
        {!isSeveral && photos[0] && <FramingButtons photo={photos[0]} edit={edit} />}
        <FileButton
          label={t().addPictures}
          take="files"
          onFiles={(files) => importer.addPhotos(row.key, fromFiles(files))}
        />
        {!isSeveral && photos[0] && !isCut && <GroupButton row={row} photo={photos[0]} edit={edit} />}
        <Button look="danger" label={t().removePerson} onClick={() => edit(remove(row.key))} />
      </div>
    </div>
  );
}

/** While Face only is on, through its oval, so that one which misses the face is seen at once. */
function AsPlayed({ photo, ...rest }: { photo: Photo | undefined; place?: number; alt?: string }): VNode {
  const isFaceOnly = useSettings().get(faceOnlySetting);
  const source = useMemo(
    () => (photo && isFaceOnly ? throughOval(photo.data, photo.oval) : photo?.data),
    [photo?.data, photo?.oval, isFaceOnly],
  );
  return <Portrait source={source} {...rest} />;
}

function describe(mark: Mark, { people }: Row): string {
  const { whoIsThis: question, nameless, wasCalled, marks } = t();
  return {
    ...marks,
    question,
    nameless,
    renamed: people[0]?.name ? wasCalled(people[0].name) : marks.doubtful,
  }[mark];
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** After the last name comes “Save set”. */
function focusNextName(box: HTMLInputElement): void {
  const card = box.closest('li')?.nextElementSibling;
  const next = card?.querySelector('input');
  (next ?? box.closest('.who-is-who')?.querySelector<HTMLElement>('.action-bar .primary'))?.focus({
    preventScroll: true,
  });
  next?.select();
  card?.scrollIntoView({ block: 'nearest' });
}
