import type { Job, Jobs, RunJob } from '../../../../core/jobs.ts';
import type { RunNumbersJob } from '../../search/jobs.ts';
import SearchWorker from './worker.ts?worker';
import workerScript from './worker.ts?worker&url';

type Pending = { job: Job; resolve(value: unknown): void };

/** A worker that has not said hello this long after its first job is taken for dead. */
const START_TIMEOUT_MS = 3000;

const jobsOnPage = new Promise<RunJob<Jobs>>((resolve) =>
  addEventListener('zihin-jobs', (event) => event instanceof CustomEvent && resolve(event.detail)),
);

/** Loads the worker's own script into the page. */
async function runOnPage(...job: Job): Promise<unknown> {
  await import(/* @vite-ignore */ workerScript);
  return (await jobsOnPage)(...job);
}

/** Runs searches off the main thread; if the worker fails, on it, since a stutter beats a dead game. */
export class JobWorker {
  private worker: Worker | undefined;
  private state: 'starting' | 'alive' | 'failed' = 'starting';
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  readonly run = ((...job: Job) =>
    new Promise((resolve) => {
      const id = ++this.lastId;
      this.pending.set(id, { job, resolve });
      this.start();
      if (!this.worker) return this.takeOver();
      this.worker.postMessage({ id, job });
      if (this.state === 'starting')
        setTimeout(
          () => this.state === 'starting' && this.pending.has(id) && this.takeOver(),
          START_TIMEOUT_MS,
        );
    })) as RunNumbersJob;

  /** Stops the work in hand. Its promises never settle. */
  readonly cancel = (): void => {
    if (this.pending.size > 0) this.stop();
    this.pending.clear();
  };

  private start(): void {
    if (this.worker || this.state === 'failed') return;
    try {
      this.worker = new SearchWorker();
    } catch {
      this.state = 'failed';
      return;
    }
    this.worker.addEventListener('message', ({ data }: MessageEvent<{ id: number; value: unknown }>) => {
      if (this.state === 'starting') this.state = 'alive';
      this.pending.get(data.id)?.resolve(data.value);
      this.pending.delete(data.id);
    });
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.takeOver();
    });
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private takeOver(): void {
    this.state = 'failed';
    this.stop();
    for (const { job, resolve } of this.pending.values()) resolve(runOnPage(...job));
    this.pending.clear();
  }
}
