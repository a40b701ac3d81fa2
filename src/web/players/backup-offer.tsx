import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Shell } from '../../games/game.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { t } from '../messages/index.ts';
import { saveBackup } from '../screens/data-section.tsx';
import { type Report, ReportLine } from '../screens/report.tsx';

export function BackupOffer({ shell }: { shell: Shell }): VNode {
  const [report, setReport] = useState<Report>();
  return (
    <>
      <Button
        look="primary"
        label={t().backUpFirst}
        onClick={async () => setReport(await saveBackup(shell))}
      />
      <ReportLine report={report} />
    </>
  );
}
