// The worker. The build knows it by this file's name, and keeps it out of start-up.
import { ok, refuse } from '../../../core/result.ts';
import { openPdf } from './open-pdf.ts';
import { picturesOn } from './page-pictures.ts';
import { drawable } from './pixels.ts';
import type { Answers, Report } from './roster.ts';
import { type Survey, survey } from './survey.ts';

let pages: Survey['pages'] = [];

const tell = (report: Report, transfer: Transferable[] = []): void => postMessage(report, { transfer });

/** It is given the file, and then asked for one page's pictures at a time, so that only those are ever held. */
addEventListener('message', async ({ data }: MessageEvent<ArrayBuffer | number>) => {
  if (typeof data !== 'number') return tell({ answer: await plan(data).catch(() => refuse('damaged')) });
  const page = pages[data - 1];
  const painted = page ? await picturesOn(page.source, page.viewport).catch(() => []) : [];
  const pictures = painted.flatMap((picture) => drawable(picture) ?? []);
  tell(
    { answer: pictures },
    pictures.map(({ bytes }) => bytes.buffer),
  );
});

async function plan(file: ArrayBuffer): Promise<Answers['plan']> {
  const pdf = await openPdf(new Uint8Array(file));
  if (!pdf.ok) return pdf;
  const found = await survey(pdf.value, (page) => tell({ surveyed: [page, pdf.value.document.numPages] }));
  if (!found.ok) return found;
  const { portraits, unpictured } = found.value;
  pages = found.value.pages;
  return ok({ portraits, unpictured, scanAreas: pages.map(({ scan }) => scan) });
}
