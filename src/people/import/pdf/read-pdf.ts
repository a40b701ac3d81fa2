import { ok, type Result, refuse } from '../../../core/result.ts';
import { drawPortrait, drawScan } from './draw.ts';
import PdfWorker from './pdf-reader.ts?worker';
import type { Answers, Refusal, Report, Roster } from './roster.ts';

type Options = { onProgress(done: number, count: number): void; signal: AbortSignal };

/** Finding who is where is about so much of the work, and drawing is the rest. */
const SURVEY_SHARE = 0.2;

/**
 * All of PDF.js runs in a worker, so the page never waits for it, and cancelling is immediate.
 * Rejects if the worker cannot run, which says nothing about the file. Once cancelled, its result means nothing.
 */
export async function readPdf(file: Blob, options: Options): Promise<Result<Roster, Refusal>> {
  const bytes = await file.arrayBuffer();
  const worker = new PdfWorker();
  try {
    const plan = await ask<'plan'>(worker, bytes, options);
    if (!plan.ok) return plan;
    const { portraits, unpictured, scanAreas } = plan.value;
    const roster: Roster = { portraits: [], unpictured, scans: [] };
    for (const [index, area] of scanAreas.entries()) {
      const page = index + 1;
      const done = SURVEY_SHARE * scanAreas.length + (1 - SURVEY_SHARE) * page;
      options.onProgress(Math.round(done), scanAreas.length);
      const wanted = portraits.filter(({ picture }) => picture.page === page);
      const pictures = area || wanted.length > 0 ? await ask<'pictures'>(worker, page, options) : [];
      const image = area && pictures.length > 0 && (await drawScan(pictures, area).catch(() => null));
      if (image) roster.scans.push({ page, image });
      for (const { picture, ...caption } of wanted) {
        options.signal.throwIfAborted();
        const found = pictures.find(({ digest }) => digest === picture.digest);
        const data = found && (await drawPortrait(found).catch(() => undefined));
        if (data) roster.portraits.push({ ...caption, data, digest: picture.digest, page });
        else if (caption.name) roster.unpictured.push(caption.name);
        // Pixels that need no decoding would otherwise make a whole page one task.
        if (!found?.isJpeg) await nextTask();
      }
    }
    return roster.portraits.length + roster.scans.length > 0 ? ok(roster) : refuse('noPictures');
  } catch (error) {
    if (options.signal.aborted) return refuse('noPictures');
    throw error;
  } finally {
    worker.terminate();
  }
}

/** Not a timer, which a browser slows to one a second once the tab is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((done) => {
    port1.onmessage = done;
    port2.postMessage(0);
  });
}

function ask<Kind extends keyof Answers>(
  worker: Worker,
  question: ArrayBuffer | number,
  { onProgress, signal }: Options,
): Promise<Answers[Kind]> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The PDF reader could not run.'));
    // PDF.js sends a greeting of its own, which is neither kind of report.
    worker.onmessage = ({ data }: MessageEvent<Report<Kind>>) => {
      if ('surveyed' in data) onProgress(Math.round(SURVEY_SHARE * data.surveyed[0]) || 1, data.surveyed[1]);
      if ('answer' in data) resolve(data.answer);
    };
    worker.postMessage(question, typeof question === 'number' ? [] : [question]);
  });
}
