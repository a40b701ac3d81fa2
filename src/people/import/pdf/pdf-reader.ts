// The worker. The build knows it by this file's name, and keeps it out of start-up.
import { ok, type Result, refuse } from '../../../core/result.ts';
import { drawPortrait, drawScan } from './draw.ts';
import { openPdf } from './open-pdf.ts';
import { picturesOn } from './page-pictures.ts';
import type { Refusal, Report, Roster } from './roster.ts';
import { survey } from './survey.ts';

const tell = (report: Report): void => postMessage(report);

addEventListener('message', async ({ data: file }: MessageEvent<Blob>) =>
  tell({ result: await read(file).catch(() => refuse('damaged')) }),
);

/** Goes through the pages twice, to pair and then to draw, so that only one page's pixels are ever held. */
async function read(file: Blob): Promise<Result<Roster, Refusal>> {
  const pdf = await openPdf(new Uint8Array(await file.arrayBuffer()));
  if (!pdf.ok) return pdf;
  const pageCount = pdf.value.document.numPages;
  // Progress is told in pages. Pairing is about a fifth of the work, and drawing the rest.
  const tellProgress = (paired: number, drawn: number): void =>
    tell({ progress: [Math.ceil((paired + 4 * drawn) / 5), pageCount] });
  const found = await survey(pdf.value, (page) => tellProgress(page, 0));
  if (!found.ok) return found;

  const roster: Roster = { portraits: [], unpictured: found.value.unpictured, scans: [] };
  for (const [index, { source, viewport, scan }] of found.value.pages.entries()) {
    const page = index + 1;
    const portraits = found.value.portraits.filter(({ picture }) => picture.page === page);
    const pictures = scan || portraits.length > 0 ? await picturesOn(source, viewport) : [];
    const image = scan && (await drawScan(pictures, scan));
    if (image) roster.scans.push({ page, image });
    for (const { picture, name, isDoubtful, text } of portraits) {
      const { digest } = picture;
      const painted = pictures.find((other) => other.digest === digest);
      const data = painted && (await drawPortrait(painted).catch(() => undefined));
      if (data) roster.portraits.push({ data, digest, name, isDoubtful, page, text });
      else if (name) roster.unpictured.push(name);
    }
    tellProgress(pageCount, page);
  }
  return roster.portraits.length + roster.scans.length > 0 ? ok(roster) : refuse('noPictures');
}
