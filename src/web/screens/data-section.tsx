import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../core/calendar.ts';
import { exportBackup, mergeBackup, readBackup } from '../../data/backup.ts';
import { describeBackupProblem, describeExport, describeImport } from '../../data/backup-messages.ts';
import { historyCsv } from '../../data/csv.ts';
import { NAME_KEY } from '../../games/numbers/scores/leaderboard.ts';
import { ConfirmButton } from '../../ui/widgets/confirm-button.tsx';
import { FileButton } from '../../ui/widgets/file-button.tsx';
import { askToPersist, type WebHost } from '../host.ts';
import { t } from '../messages/index.ts';
import { startAfresh } from '../storage/shelves.ts';

/** The text is a function, so that it follows a language that an import brings. */
type Report = { text(): string; failed?: boolean };

export function DataSection({ host, onImported }: { host: WebHost; onImported(): void }): VNode {
  const [report, setReport] = useState<Report>();
  const attempt = async (work: () => Promise<Report>): Promise<void> => {
    setReport({ text: () => t().working });
    const failure = (error: unknown): Report => ({ text: () => t().notSaved(String(error)), failed: true });
    setReport(await work().catch(failure));
  };

  const saveBackup = async (): Promise<Report> => {
    const { text, rounds } = await exportBackup({ ...host, archive: salvaging(host) });
    download(`zihin-${today()}.json`, 'application/json', text);
    return { text: () => describeExport(rounds) };
  };
  const saveCsv = async (): Promise<Report> => {
    const rounds = await host.history();
    download(`zihin-${today()}.csv`, 'text/csv', historyCsv(rounds, host.store.readText(NAME_KEY)));
    return { text: () => describeExport(rounds.length) };
  };
  const restore = async (file: File): Promise<Report> => {
    const backup = await readBackup(file.size, async () => new Uint8Array(await file.arrayBuffer()));
    if (!backup.ok) return { text: () => describeBackupProblem(backup.reason), failed: true };
    askToPersist();
    const imported = await mergeBackup(host, backup.value).finally(() => host.rounds.announce('changed'));
    onImported();
    return { text: () => describeImport(imported) };
  };
  const erase = async (): Promise<Report> => {
    await host.archive.erase();
    host.rounds.announce('erased');
    startAfresh(host);
    return { text: () => t().working };
  };

  return (
    <section class="card stack">
      <h2>{t().data}</h2>
      <p class="note">{t().dataNote}</p>
      <div class="button-grid">
        <button type="button" class="button primary" onClick={() => attempt(saveBackup)}>
          {t().exportBackup}
        </button>
        <FileButton
          label={t().importBackup}
          take="file"
          onFiles={([file]) => file && attempt(() => restore(file))}
        />
        <button type="button" class="button" onClick={() => attempt(saveCsv)}>
          {t().exportCsv}
        </button>
        <ConfirmButton label={t().erase} consequence={t().eraseNote} onConfirm={() => attempt(erase)} />
      </div>
      <p role="status" class={report ? (report.failed ? 'bad' : '') : 'for-readers'}>
        {report?.text()}
      </p>
    </section>
  );
}

/** A backup matters most when storage is failing, so it takes in the rounds that could not be saved. */
function salvaging({ archive, rounds, packs }: WebHost): Pick<WebHost['archive'], 'read' | 'packs'> {
  return {
    read: async () => {
      const stored = await rounds.orElse(archive.read(), { rounds: [], unread: [] });
      return { rounds: [...rounds.withUnsaved(stored.rounds)], unread: stored.unread };
    },
    packs: async () => {
      await packs.load();
      return [...packs.all.value];
    },
  };
}

function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  // Some browsers read the address well after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
