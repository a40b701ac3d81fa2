import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatList } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { takeFocus } from '../../ui/keyboard.ts';
import { Page } from '../../ui/page.tsx';
import { Button } from '../../ui/widgets/button.tsx';
import { ConfirmDialog } from '../../ui/widgets/confirm-button.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import { type Draft, isNewSet, staying } from '../draft/draft.ts';
import { setApart, settleByName } from '../draft/edits.ts';
import { withoutPhotos } from '../draft/listed.ts';
import { settledByName } from '../draft/questions.ts';
import type { Importer } from '../import/importer.ts';
import { t } from '../messages/index.ts';
import { NAME_LENGTH } from '../sets/edit.ts';
import { titleOf } from '../sets/picture-set.ts';
import { ImportReport } from '../view/import-report.tsx';
import { FileChoosers, RemoveSet } from '../view/own-pictures.tsx';
import { Leavers } from './leavers.tsx';
import { ListTools } from './list-tools.tsx';
import { PersonCard } from './person-card.tsx';
import { SheetPane } from './sheet-pane.tsx';
import { confirmTyping, TextBox } from './text-box.tsx';
import './editor.css';

/** With fewer open questions of one kind, each is as quickly answered by itself. */
const MANY_QUESTIONS = 3;

/** `onLeave` is told when the draft is put away unsaved. */
type Props = { importer: Importer; onLeave?(): void };

/** Names, corrects, crops and updates a set. */
export function WhoIsWho(props: Props): VNode | null {
  const { draft } = props.importer.editor;
  return draft ? <Screen {...props} draft={draft} /> : null;
}

function Screen({ importer, draft, onLeave }: Props & { draft: Draft }): VNode {
  const { editor } = importer;
  const [problem, setProblem] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const screen = useRef<HTMLDivElement>(null);
  const lastCard = useRef(-1);
  const isSaving = useRef(false);
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    setProblem(undefined);
    // The control that made the change may have gone with it, or have nothing more to do.
    if (!document.activeElement?.matches('body, :disabled')) return;
    const cards = [...(screen.current?.querySelectorAll<HTMLElement>('.person-card') ?? [])];
    takeFocus(cards[Math.min(lastCard.current, cards.length - 1)] ?? screen.current);
  }, [draft]);

  const noteCard = ({ target }: FocusEvent): void => {
    const card = target instanceof Element && target.closest('.person-card');
    lastCard.current = card ? [...(card.parentElement?.children ?? [])].indexOf(card) : -1;
  };
  const leave = (): void => {
    editor.close();
    importer.leave();
    onLeave?.();
  };
  const cancel = (): void => {
    confirmTyping();
    if (editor.isChanged) setAsking(true);
    else leave();
  };
  const save = async (): Promise<void> => {
    confirmTyping();
    if (isSaving.current || !editor.draft) return;
    isSaving.current = true;
    setProblem(await importer.save(editor.draft));
    isSaving.current = false;
    screen.current?.querySelector<HTMLElement>('.open-question button')?.focus();
  };

  const rows = staying(draft);
  const unpictured = withoutPhotos(draft);
  const settled = settledByName(draft).length;
  const isNew = isNewSet(draft);
  return (
    <Page title={t().whoIsWho} class="recall-accent" onBack={cancel}>
      <div class="stack who-is-who" tabIndex={-1} ref={screen} onFocusIn={noteCard}>
        <div class="stack heading">
          <p>{draft.apart ? t().updateNote(titleOf(draft.set)) : t().checkNote}</p>
          {draft.apart && <Button label={t().newSet} onClick={() => editor.edit(setApart)} />}
          <TextBox
            label={t().setTitle}
            value={draft.title}
            placeholder={t().own}
            maxLength={NAME_LENGTH}
            onText={(title) => editor.edit((now) => ({ ...now, title }))}
          />
        </div>
        <ImportReport importer={importer} chosen={draft.set.id} />
        {draft.sheets.map((sheet) => (
          <SheetPane key={sheet} sheet={sheet} draft={draft} editor={editor} />
        ))}
        <Leavers draft={draft} editor={editor} />
        <ListTools draft={draft} editor={editor}>
          <div class="stack">
            {unpictured.length > 0 && <p class="note">{t().noPhoto(formatList(unpictured))}</p>}
            {draft.spare.length > 0 && <p class="note">{t().leftOver(formatList(draft.spare))}</p>}
            {settled >= MANY_QUESTIONS && (
              <Button label={t().byName(settled)} onClick={() => editor.edit(settleByName)} />
            )}
            <ul class="plain-list person-cards" aria-label={t().people}>
              {rows.map((row, place) => (
                <PersonCard
                  key={row.key}
                  row={row}
                  place={place}
                  isNewSet={isNew}
                  sheets={draft.sheets}
                  likely={row.question && draft.rows.filter(({ key }) => row.question?.likely.includes(key))}
                  importer={importer}
                />
              ))}
            </ul>
          </div>
        </ListTools>
        <div class="button-grid">
          <FileChoosers importer={importer} />
          {!isNew && <RemoveSet sets={importer.sets} set={draft.set} onRemoved={leave} />}
        </div>
        <div class="action-bar">
          <Problem text={problem} />
          <IconButton label={t().undo} Icon={Undo2} disabled={!editor.canUndo} onClick={editor.undo} />
          <Button label={common().cancel} onClick={cancel} />
          <Button look="primary" label={t().saveSet} disabled={importer.busy} onClick={save} />
        </div>
      </div>
      {isAsking && (
        <ConfirmDialog
          title={t().leaveUnsaved}
          consequence={t().leaveNote}
          action={t().discard}
          onAnswer={(confirmed) => (confirmed ? leave() : setAsking(false))}
        />
      )}
    </Page>
  );
}
