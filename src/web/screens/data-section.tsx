import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localDay, today } from '../../core/calendar.ts';
import type { Shell } from '../../games/game.ts';
import { exportCsv } from '../../games/stored.ts';
import { formatDay, formatList } from '../../i18n/format.ts';
import { describeExport, describeLimits } from '../../storage/backup/describe.ts';
import type { Exported } from '../../storage/backup/export.ts';
import { exportBackup } from '../../storage/backup/export.ts';
import { lastBackupAt, noteBackup } from '../../storage/backup/safety.ts';
import { t as storage } from '../../storage/messages/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { ConfirmButton } from '../../ui/widgets/confirm-button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { t } from '../messages/index.ts';
import { eraseEverything } from '../storage/erase.ts';
import { download } from '../storage/files.ts';
import { persistent } from '../storage/persistence.ts';
import { type Ask, type Question, restore } from '../storage/restore.tsx';
import { failure, type Report, ReportLine } from './report.tsx';

export async function saveBackup(shell: Shell): Promise<Report> {
  const backup = await exportBackup(shell);
  if (!backup.ok) return failure(describeLimits);
  const { whole, roundsOf, sets } = backup.value;
  const report = save(backup.value, `${whole ? '' : '-incomplete'}.json`, 'application/json');
  for (const [seat, rounds] of whole ? roundsOf : [])
    noteBackup(shell.of(seat).store, { rounds, sets }, Date.now());
  return report;
}

function save(exported: Exported, ending: string, type: string): Report {
  if (exported.empty && !exported.whole) return failure(() => storage().unreadable);
  download(`zihin-${today()}${ending}`, type, exported.chunks);
  return { text: () => describeExport(exported), failed: !exported.whole };
}

async function erase(shell: Shell): Promise<Report> {
  const left = await eraseEverything(shell);
  if (left.length === 0) return { text: () => t().working };
  return failure(() => t().notErased(formatList(left.map((part) => t().unerased[part]))));
}

/** `onChanged` is called once an import or an erasure has changed what is stored. */
export function DataSection({ shell, onChanged }: { shell: Shell; onChanged(): void }): VNode {
  const [report, setReport] = useState<Report>();
  const attempt = async (work: (shell: Shell) => Promise<Report>): Promise<void> => {
    setReport({ text: () => t().working });
    // A file that was chosen may have gone by the time it is read.
    setReport(await work(shell).catch(() => failure(() => t().notDone(storage().causes.unavailable))));
  };
  const [question, setQuestion] = useState<VNode>();
  const ask: Ask = <Answer,>(dialog: Question<Answer>) =>
    new Promise<Answer | undefined>((answer) => setQuestion(dialog(answer))).finally(() =>
      setQuestion(undefined),
    );
  const madeAt = lastBackupAt(shell.store);

  return (
    <section class="card stack">
      <h2>{t().data}</h2>
      <p class="note">{t().dataNote}</p>
      <p>
        {persistent.value !== undefined && (persistent.value ? t().persistent : t().notPersistent)}{' '}
        {madeAt === undefined ? t().noBackup : t().lastBackup(formatDay(localDay(madeAt)))}
      </p>
      <div class="button-grid">
        <Button look="primary" label={t().exportBackup} onClick={() => attempt(saveBackup)} />
        <FileButton
          label={t().importBackup}
          take="file"
          onFiles={([file]) => file && attempt(() => restore(shell, file, ask)).then(onChanged)}
        />
        <Button
          label={t().exportCsv}
          onClick={() => attempt(async () => save(await exportCsv(shell), '.csv', 'text/csv'))}
        />
        <ConfirmButton
          label={t().erase}
          consequence={t().eraseNote}
          onConfirm={() => attempt(erase).then(onChanged)}
        />
      </div>
      <ReportLine report={report} />
      {question}
    </section>
  );
}
