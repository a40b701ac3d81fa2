import { t } from './messages/index.ts';

const PROGRESS_INTERVAL_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** Answers go to standard output; complaints and a line of progress go to standard error. */
export class Output {
  private progress = '';
  private progressAt = performance.now();

  /** Waits for a slow reader. Gives false once nothing more can be written, as when `head` has gone. */
  async print(lines: string[]): Promise<boolean> {
    return !(await this.aboveProgress(process.stdout, lines.join('\n')));
  }

  complain(message: string): void {
    this.aboveProgress(process.stderr, message);
  }

  showProgress(done: number): void {
    if (!process.stderr.isTTY || performance.now() - this.progressAt < PROGRESS_INTERVAL_MS) return;
    this.progressAt = performance.now();
    this.progress = t().progress(done);
    process.stderr.write(ERASE_LINE + this.progress);
  }

  clearProgress(): void {
    if (this.progress) process.stderr.write(ERASE_LINE);
    this.progress = '';
  }

  private aboveProgress(
    stream: NodeJS.WriteStream,
    text: string,
  ): Promise<NodeJS.ErrnoException | null | undefined> {
    const inTheWay = stream.isTTY && this.progress;
    return new Promise((resolve) => {
      if (inTheWay) process.stderr.write(ERASE_LINE);
      stream.write(`${text}\n`, resolve);
      if (inTheWay) process.stderr.write(this.progress);
    });
  }
}
