import { type Result, refuse } from '../../../core/result.ts';
import RosterWorker from './pdf-reader.ts?worker';
import type { Refusal, Report, Roster } from './roster.ts';

export type { Roster };

type Options = { onProgress(done: number, count: number): void; signal: AbortSignal };

/**
 * All the work is done in a worker, so the page never waits, and cancelling is immediate.
 * Rejects if the worker cannot run, which says nothing about the file.
 */
export async function readPdf(file: Blob, { onProgress, signal }: Options): Promise<Result<Roster, Refusal>> {
  if (signal.aborted) return refuse('noPictures');
  if (typeof OffscreenCanvas === 'undefined') throw new Error('This browser is too old to read a PDF.');
  const worker = new RosterWorker();
  return new Promise<Result<Roster, Refusal>>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(refuse('noPictures')));
    worker.addEventListener('error', () => reject(new Error('The PDF reader could not run.')));
    // PDF.js sends a greeting of its own, which is neither kind of report.
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if ('progress' in data) onProgress(...data.progress);
      if ('result' in data) resolve(data.result);
    });
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
