import type { VNode } from 'preact';

/** The text is a function, so that it follows a language that an import brings. */
export type Report = { text(): string; failed?: boolean };

export const failure = (text: () => string): Report => ({ text, failed: true });

export function ReportLine({ report }: { report: Report | undefined }): VNode {
  return (
    <p role="status" class={report ? (report.failed ? 'bad' : '') : 'for-readers'}>
      {report?.text()}
    </p>
  );
}
