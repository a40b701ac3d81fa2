import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatList } from '../../i18n/format.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import type { Pupil } from './class-list.ts';
import { EMPTY_ENTRY, type Entry, readEntry, withTable } from './entry.ts';
import { ListField } from './list-field.tsx';
import { t } from './messages/index.ts';
import type { Table } from './table.ts';

type Props = {
  title: string;
  /** The label of the button that hands the pupils over. */
  action: string;
  /** A list that is already at hand. */
  first?: Table;
  onPupils(pupils: Pupil[]): void;
  onClose(): void;
};

/** Asks for a class list, and shows its names before they are used. It is for `onPupils` to close it. */
export function ListDialog({ title, action, first, onPupils, onClose }: Props): VNode {
  const [entry, setEntry] = useState(() => (first ? withTable(EMPTY_ENTRY, first) : EMPTY_ENTRY));
  const [problem, setProblem] = useState<string>();
  const read = useMemo(() => readEntry(entry), [entry]);
  const names = read.ok ? read.value.map(({ name }) => name) : [];
  const fault = read.ok || read.reason === 'columns' ? '' : t().problems[read.reason];

  const change = (next: Entry): void => {
    setEntry(next);
    setProblem(undefined);
  };
  const confirm = (): void => {
    if (read.ok && names.length > 0) onPupils(read.value);
    else setProblem(t().problems[read.ok ? 'noNames' : read.reason]);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <ListField
        label={t().list}
        hint={t().listHint}
        entry={entry}
        note={names.length > 0 ? t().nameCount(names.length, formatList(names)) : problem ? '' : fault}
        autofocus={!first}
        isInvalid={fault !== ''}
        onEntry={change}
      />
      <div class="action-bar">
        <Problem text={problem} />
        <Button look="primary" label={action} onClick={confirm} />
      </div>
    </Dialog>
  );
}
