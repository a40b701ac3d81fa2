import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import type { Photo, Row } from '../draft/draft.ts';
import { crop, type Edit, placeOval, removePhoto } from '../draft/edits.ts';
import { sheetOfPhoto } from '../import/sheets.ts';
import { t } from '../messages/index.ts';
import { USUAL_OVAL } from '../oval.ts';
import { BoxButton } from './box-dialog.tsx';
import { around, boxOfOval, ovalIn, portraitSize } from './geometry.ts';

const FIRST_SIZE = 0.8;

type Props = { photo: Photo; edit(edit: Edit): void };

export function FramingButtons({ photo, edit }: Props): VNode {
  return (
    <>
      <BoxButton
        label={t().crop}
        load={async () => photo.from?.sheet ?? sheetOfPhoto(photo)}
        first={(sheet) => photo.from?.box ?? around(0.5, 0.5, portraitSize(sheet, FIRST_SIZE))}
        onDone={(sheet, box) => edit(crop(photo, sheet, box))}
      />
      <BoxButton
        label={t().placeOval}
        note={t().ovalNote}
        class="placing-oval"
        load={() => sheetOfPhoto({ ...photo, original: undefined })}
        first={(sheet) => boxOfOval(sheet, photo.oval ?? USUAL_OVAL)}
        shape={(sheet, box) => boxOfOval(sheet, ovalIn(sheet, box))}
        onDone={(sheet, box) => edit(placeOval(photo, ovalIn(sheet, box)))}
      />
    </>
  );
}

/** Turns a photo into a sheet, on which each face can be tapped. */
export function GroupButton({ row, photo, edit }: Props & { row: Row }): VNode {
  const turn = async (): Promise<void> => {
    const sheet = await sheetOfPhoto(photo);
    edit((draft) => removePhoto(row, photo)({ ...draft, sheets: [sheet, ...draft.sheets] }));
    scrollTo(0, 0);
  };
  return <Button label={t().severalPeople} onClick={turn} />;
}
