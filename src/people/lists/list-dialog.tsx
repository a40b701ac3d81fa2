import type { VNode } from 'preact';
import { ok, refuse } from '../../core/result.ts';
import { formatList } from '../../i18n/format.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Problem } from '../../ui/widgets/problem.tsx';
import type { Pupil } from './class-list.ts';
import { EMPTY_ENTRY, withTable } from './entry.ts';
import { ListField, useListForm } from './list-field.tsx';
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
  const form = useListForm(() => (first ? withTable(EMPTY_ENTRY, first) : EMPTY_ENTRY));
  const { pupils } = form;
  const names = pupils.ok ? pupils.value.map(({ name }) => name) : [];
  const verdict = pupils.ok
    ? ok(names.length > 0 ? t().nameCount(names.length, formatList(names)) : '')
    : refuse(t().problems[pupils.reason]);
  const confirm = (): void => {
    if (pupils.ok && names.length > 0) onPupils(pupils.value);
    else form.setProblem(verdict.ok ? t().problems.noNames : verdict.reason);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <ListField label={t().list} hint={t().listHint} form={form} verdict={verdict} autofocus={!first} />
      <div class="action-bar">
        <Problem text={form.problem} />
        <Button look="primary" label={action} onClick={confirm} />
      </div>
    </Dialog>
  );
}
