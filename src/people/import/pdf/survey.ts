import type { PageViewport, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { SET_SIZE } from '../../sets/picture-set.ts';
import type { OpenPdf } from './open-pdf.ts';
import { picturesOn } from './page-pictures.ts';
import { textOn } from './page-text.ts';
import type { Box, Picture, Run } from './pairing/boxes.ts';
import { type Pairing, pair } from './pairing/pair.ts';
import { isPortraitShaped, scanAmong } from './pairing/portraits.ts';

export type Survey = Pairing & {
  pages: { source: PDFPageProxy; viewport: PageViewport; scan: Box | undefined }[];
};

/** So many pictures may yet turn out to be logos, or codes beside the portraits. */
const ALLOWANCE = SET_SIZE.max + 20;

/** Finds who is where, and draws nothing. */
export async function survey(
  { document, leftOut }: OpenPdf,
  onPage: (page: number) => void,
): Promise<Result<Survey, 'tooManyPixels' | 'tooManyPictures'>> {
  const pages: Survey['pages'] = [];
  const pictures: Picture[] = [];
  const runs: Run[][] = [];
  for (let page = 1; page <= document.numPages; page++) {
    const source = await document.getPage(page);
    const { viewport, runs: text } = await textOn(source);
    const painted = await picturesOn(source, viewport);
    if (leftOut.hugePicture) return refuse('tooManyPixels');
    const placed = painted.map(({ box, digest }) => ({ ...box, page, digest }));
    const scan = scanAmong(placed, viewport);
    pages.push({ source, viewport, scan });
    if (!scan) {
      pictures.push(...placed.filter(isPortraitShaped));
      runs.push(text);
    }
    if (new Set(pictures.map(({ digest }) => digest)).size > SET_SIZE.max + ALLOWANCE)
      return refuse('tooManyPictures');
    onPage(page);
  }
  // If some text could not be read, what remains may pass for names and not be.
  const pairing = pair(pictures, leftOut.text ? [] : runs.flat());
  return pairing.portraits.length > SET_SIZE.max ? refuse('tooManyPictures') : ok({ ...pairing, pages });
}
