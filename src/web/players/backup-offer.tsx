import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Shell } from '../../games/game.ts';
import { t } from '../messages/index.ts';
import { saveBackup } from '../screens/data-section.tsx';
import { type Report, ReportLine } from '../screens/report.tsx';

export function BackupOffer({ shell }: { shell: Shell }): VNode {
  const [report, setReport] = useState<Report>();
  return (
    <>
      <button type="button" class="button primary" onClick={async () => setReport(await saveBackup(shell))}>
        {t().backUpFirst}
      </button>
      <ReportLine report={report} />
    </>
  );
}
