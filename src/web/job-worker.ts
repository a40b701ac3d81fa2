import { type Job, type Jobs, runHere } from '../core/jobs.ts';
import { numbersJobs, type RunNumbersJob } from '../games/numbers/jobs.ts';
import { startWorker } from './worker.ts';

type Pending = { job: Job; resolve(value: unknown): void };

/** A worker that has not said hello by now is taken for dead. */
const START_TIMEOUT_MS = 3000;

/** Runs searches off the main thread; if the worker fails, on it, since a stutter beats a dead game. */
export class JobWorker {
  private worker: Worker | undefined;
  private failed = false;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private startTimer: ReturnType<typeof setTimeout> | undefined;

  readonly run = ((...job: Job) =>
    new Promise((resolve) => {
      const id = ++this.lastId;
      this.pending.set(id, { job, resolve });
      try {
        if (!this.failed) return this.start().postMessage({ id, job });
      } catch {
        // Falls through to the main thread.
      }
      this.takeOver();
    })) as RunNumbersJob;

  /** Stops the work in hand. Its promises never settle. */
  readonly cancel = (): void => {
    if (this.pending.size > 0) this.stop();
    this.pending.clear();
  };

  private start(): Worker {
    if (this.worker) return this.worker;
    const worker = startWorker();
    worker.addEventListener('message', ({ data }: MessageEvent<{ id: number; value: unknown }>) => {
      clearTimeout(this.startTimer);
      this.pending.get(data.id)?.resolve(data.value);
      this.pending.delete(data.id);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.takeOver();
    });
    this.startTimer = setTimeout(() => this.takeOver(), START_TIMEOUT_MS);
    this.worker = worker;
    return worker;
  }

  private stop(): void {
    clearTimeout(this.startTimer);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private takeOver(): void {
    this.failed = true;
    this.stop();
    for (const { job, resolve } of this.pending.values()) resolve(runHere<Jobs>(numbersJobs)(...job));
    this.pending.clear();
  }
}
