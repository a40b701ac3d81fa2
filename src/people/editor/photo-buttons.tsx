import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { DialogButton } from '../../ui/widgets/dialog-button.tsx';
import type { Photo, Row, Sheet } from '../draft/draft.ts';
import { crop, type Edit, removePhoto } from '../draft/edits.ts';
import { sheetOfPhoto } from '../import/sheets.ts';
import { t } from '../messages/index.ts';
import { BoxFrame } from './box-frame.tsx';
import { around, portraitSize } from './geometry.ts';
import { SheetView } from './sheet-view.tsx';

const FIRST_SIZE = 0.8;

type Props = { row: Row; photo: Photo; edit(edit: Edit): void };

export function CropButton(props: Props): VNode {
  return <DialogButton label={t().crop}>{(close) => <CropDialog {...props} close={close} />}</DialogButton>;
}

/** Turns a photo into a sheet, on which each face can be tapped. */
export function GroupButton({ row, photo, edit }: Props): VNode {
  const turn = async (): Promise<void> => {
    const sheet = await sheetOfPhoto(photo);
    edit((draft) => removePhoto(row, photo)({ ...draft, sheets: [sheet, ...draft.sheets] }));
    scrollTo(0, 0);
  };
  return <Button label={t().severalPeople} onClick={turn} />;
}

function CropDialog(props: Props & { close(): void }): VNode {
  const { photo, close } = props;
  const sheet = useLoaded(async () => photo.from?.sheet ?? sheetOfPhoto(photo), []);
  return (
    <Dialog title={t().crop} onClose={close}>
      {sheet && <Cropping {...props} sheet={sheet} />}
    </Dialog>
  );
}

function Cropping({ photo, sheet, edit, close }: Props & { sheet: Sheet; close(): void }): VNode {
  const [box, setBox] = useState(photo.from?.box ?? around(0.5, 0.5, portraitSize(sheet, FIRST_SIZE)));
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => view.current?.querySelector<HTMLElement>('.box')?.focus(), []);
  const finish = (): void => {
    close();
    edit(crop(photo, sheet, box));
  };
  return (
    <div class="stack" ref={view}>
      <SheetView sheet={sheet} selected={box} onChange={setBox} onTap={(x, y) => setBox(around(x, y, box))}>
        <BoxFrame box={box} label={t().box(1)} isSelected onChange={setBox} />
      </SheetView>
      <p class="note box-keys">{t().boxKeys}</p>
      <div class="action-bar">
        <Button look="primary" label={t().crop} onClick={finish} />
      </div>
    </div>
  );
}
