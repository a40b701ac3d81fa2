import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/widgets/button.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import { type Draft, shownPhotos, staying } from '../draft/draft.ts';
import type { Editor } from '../draft/editor.ts';
import { nameByFiles, nameInOrder, unnamed } from '../draft/listed.ts';
import type { Pupil } from '../lists/class-list.ts';
import { ListDialog } from '../lists/list-dialog.tsx';
import { type Table, tableOfText } from '../lists/table.ts';
import { t } from '../messages/index.ts';

type Props = { draft: Draft; editor: Editor; children: ComponentChildren };

/** Heads the people, and names them from a class list: one that came with the photos, or is pasted in any box. */
export function ListTools({ draft, editor, children }: Props): VNode {
  const [asking, setAsking] = useState<{ table?: Table }>();
  /** The draft that a list had nothing to add to. */
  const [unused, setUnused] = useState<Draft>();
  const { list } = draft;
  const rows = staying(draft);
  const canName = unnamed(draft).length > 0;
  const inOrder = rows.filter(({ namedBy }) => namedBy === 'order');
  const isUneven = draft.spare.length > 0 || inOrder.some(({ name }) => name === '');

  const take = (pupils: Pupil[]): void => {
    setAsking(undefined);
    const named = nameByFiles(draft, pupils) ?? (canName ? nameInOrder(draft, pupils) : undefined);
    setUnused(named ? undefined : draft);
    if (named) editor.edit(() => ({ ...named, list: undefined }));
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!canName || !/\S\s*[\r\n]\s*\S/.test(text)) return;
    event.preventDefault();
    setAsking({ table: tableOfText(text) });
  };
  return (
    <>
      <div class="row spread">
        <h2>{t().size(rows.length, rows.flatMap(shownPhotos).length)}</h2>
        {rows.length > 0 && <Button label={t().pasteList} onClick={() => setAsking({})} />}
      </div>
      {list && (
        <div class="card stack" role="alert">
          <p>{list.pupils ? t().listMatchesNone(list.path) : t().listUnclear(list.path)}</p>
          <Button label={list.pupils ? t().useInOrder : t().chooseColumns} onClick={() => setAsking(list)} />
        </div>
      )}
      <p class={inOrder.length === 0 ? 'for-readers' : isUneven ? 'bad' : 'note'} role="status">
        {inOrder.length > 0 && (isUneven ? t().unevenList : t().evenList)}
      </p>
      <Problem text={unused === draft ? t().allNamed : undefined} />
      <div onPaste={paste}>{children}</div>
      {asking && (
        <ListDialog
          title={t().pasteList}
          action={t().fillNames}
          first={asking.table}
          onPupils={take}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
