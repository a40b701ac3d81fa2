import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { type Draft, nextKey, type Sheet, staying } from '../draft/draft.ts';
import type { Editor } from '../draft/editor.ts';
import { addBox, crop, piecesOf, removePhoto } from '../draft/edits.ts';
import type { Box } from '../import/boxes.ts';
import { t } from '../messages/index.ts';
import { BoxFrame } from './box-frame.tsx';
import { around, moved, portraitSize } from './geometry.ts';
import { SheetView } from './sheet-view.tsx';

/** About a face in a photo of a class. */
const FIRST_SIZE = 0.16;

/** A picture of many, with a box on each person. Every box is a card in the list. */
export function SheetPane({ sheet, draft, editor }: { sheet: Sheet; draft: Draft; editor: Editor }): VNode {
  const [selectedKey, select] = useState<number>();
  const section = useRef<HTMLElement>(null);
  const pieces = piecesOf(draft, sheet);
  const selected = pieces.find(({ photo }) => photo.key === selectedKey);
  const last = (selected ?? pieces.at(-1))?.box;
  const size = last ?? portraitSize(sheet, FIRST_SIZE);
  useLayoutEffect(
    () => section.current?.querySelector<HTMLElement>('.box[aria-current=true]')?.focus(),
    [selectedKey],
  );

  const add = (box: Box): void => {
    const key = nextKey();
    editor.edit(addBox(sheet, box, key));
    select(key);
  };
  const addNext = (): void => add(last ? moved(last, last.width, 0) : around(0.5, 0.5, size));
  const removeSelected = (): void => {
    if (!selected) return;
    editor.edit(removePhoto(selected.row, selected.photo));
    const place = pieces.indexOf(selected);
    select((pieces[place + 1] ?? pieces[place - 1])?.photo.key);
  };
  const change = (box: Box): void => selected && editor.edit(crop(selected.photo, sheet, box));
  const rows = staying(draft);
  return (
    <section class="card stack" aria-label={sheet.title} ref={section}>
      <p>{sheet.isGrid ? t().gridNote : t().groupNote}</p>
      <SheetView
        sheet={sheet}
        selected={selected?.box}
        onChange={change}
        onTap={(x, y) => add(around(x, y, size))}
        tools={
          <>
            <IconButton label={t().addBox} Icon={Plus} onClick={addNext} />
            <IconButton label={t().removeBox} Icon={Trash2} disabled={!selected} onClick={removeSelected} />
          </>
        }
      >
        {pieces.map(({ row, photo, box }) => (
          <BoxFrame
            key={photo.key}
            box={box}
            number={rows.indexOf(row) + 1}
            label={t().box(rows.indexOf(row) + 1)}
            isSelected={photo.key === selectedKey}
            onSelect={() => select(photo.key)}
            onChange={(next) => editor.edit(crop(photo, sheet, next))}
            onRemove={removeSelected}
            onNext={addNext}
          />
        ))}
      </SheetView>
      <p class="note box-keys">
        {t().boxKeys} {t().sheetKeys}
      </p>
    </section>
  );
}
