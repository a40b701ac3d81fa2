import type { TargetedClipboardEvent, TargetedInputEvent, VNode } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import { common } from '../../i18n/messages/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import { readClassList } from './class-list.ts';
import { ColumnQuestion } from './column-question.tsx';
import { type Entry, holdsMoreThanNames, readEntry, withTable, withText } from './entry.ts';
import { readListFile } from './list-file.ts';
import { t } from './messages/index.ts';
import { tableOfText } from './table.ts';
import './lists.css';

type ListForm = {
  entry: Entry;
  pupils: ReturnType<typeof readEntry>;
  change(entry: Entry): void;
  /** Why the form was refused, until the list changes. */
  problem: string | undefined;
  setProblem(problem: string | undefined): void;
};

export function useListForm(first: () => Entry): ListForm {
  const [entry, setEntry] = useState(first);
  const [problem, setProblem] = useState<string>();
  const change = (next: Entry): void => {
    setEntry(next);
    setProblem(undefined);
  };
  return { entry, pupils: useMemo(() => readEntry(entry), [entry]), change, problem, setProblem };
}

type Props = {
  label: string;
  hint: string;
  form: ListForm;
  /** What was read, or what is wrong with it. */
  verdict: Result<string, string>;
  autofocus?: boolean;
};

/** A box to type or paste a class list in, a button to take it from a file, and the question about its columns. */
export function ListField({ label, hint, form, verdict, autofocus }: Props): VNode {
  const { entry, pupils } = form;
  const id = useId();
  const [fileProblem, setFileProblem] = useState<string>();
  const latestFile = useRef<File | undefined>(undefined);
  const change = (next: Entry): void => {
    latestFile.current = undefined;
    setFileProblem(undefined);
    form.change(next);
  };
  const type = (event: TargetedInputEvent<HTMLTextAreaElement>): void => {
    const { value } = event.currentTarget;
    // Chromium reports one insertion of several lines once for each, after the first has been dealt with.
    if (value === entry.text) return;
    const isKeystroke = /^delete|Line|Composition/.test(event.inputType) || event.data?.length === 1;
    change(isKeystroke ? { text: value, known: entry.known } : withText(entry, value));
  };
  // A table is read by itself, or the names already in the box would be taken for its title.
  const paste = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!holdsMoreThanNames(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    change(withTable(entry, tableOfText(pasted), value.slice(0, selectionStart) + value.slice(selectionEnd)));
  };
  const open = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    latestFile.current = file;
    const table = await readListFile(file);
    if (latestFile.current !== file) return;
    if (!table.ok) return setFileProblem(table.reason);
    const listed = readClassList(table.value);
    const hasNames = listed.ok ? listed.value.length > 0 : listed.reason !== 'noNames';
    if (hasNames) change(withTable(entry, table.value));
    else setFileProblem(t().problems.noNames);
  };
  // A question about columns is no fault, until the form is sent without an answer.
  const isAsking = !pupils.ok && pupils.reason === 'columns';
  const isInvalid = !verdict.ok && !isAsking;
  const question =
    entry.question ?? (isAsking ? { table: tableOfText(entry.text), columns: [], kept: '' } : undefined);
  return (
    <div class="field list-field">
      <label class="label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        rows={question ? 3 : Math.min(10, Math.max(3, entry.text.split('\n').length))}
        value={entry.text}
        placeholder={hint}
        spellcheck={false}
        autofocus={autofocus}
        aria-invalid={isInvalid}
        aria-describedby={`${id}-note`}
        onInput={type}
        onPaste={paste}
      />
      {question && (
        <ColumnQuestion
          question={question}
          onColumns={(columns) => change(withTable(entry, question.table, question.kept, columns))}
        />
      )}
      <p id={`${id}-note`} class={isInvalid ? 'note bad' : 'note'}>
        {verdict.ok ? verdict.value : isInvalid && !form.problem && verdict.reason}
      </p>
      <div class="row">
        <FileButton label={t().chooseFile} accept=".csv,.tsv,.txt,.xlsx,.xls" take="file" onFiles={open} />
        {entry.question?.columns.length === 0 && (
          <Button
            look="quiet"
            label={common().cancel}
            onClick={() => change({ ...entry, question: undefined })}
          />
        )}
      </div>
      <Problem text={fileProblem} />
    </div>
  );
}
