import { styleText } from 'node:util';

const PROGRESS_INTERVAL_MS = 200;
const ERASE_LINE = '\r\x1b[K';
/** A write for each line would take longer than to solve it. */
const BATCH = { lines: 1000, ms: 50 };

export type Progress = (done: number) => string;

/** Answers go to standard output; complaints and a line of progress go to standard error. */
export class Output {
  private readonly describe: Progress | undefined;
  private waiting: string[] = [];
  private flushedAt = performance.now();
  private closed = false;
  private progress = '';
  private progressAt = performance.now();

  constructor(describeProgress?: Progress) {
    this.describe = process.stderr.isTTY && process.env.TERM !== 'dumb' ? describeProgress : undefined;
  }

  add(lines: readonly string[]): void {
    for (const line of lines) this.waiting.push(line);
  }

  isDue(): boolean {
    return this.waiting.length >= BATCH.lines || performance.now() - this.flushedAt >= BATCH.ms;
  }

  /** Waits for a slow reader. Gives false once nothing more can be written, as when `head` has gone. */
  async flush(done: number): Promise<boolean> {
    await this.writeWaiting();
    this.flushedAt = performance.now();
    if (!this.closed) this.showProgress(done);
    return !this.closed;
  }

  complain(message: string): void {
    this.writeWaiting();
    this.aboveProgress(process.stderr, message);
  }

  showProgress(done: number): void {
    if (!this.describe || performance.now() - this.progressAt < PROGRESS_INTERVAL_MS) return;
    this.progressAt = performance.now();
    this.progress = this.describe(done);
    process.stderr.write(ERASE_LINE + this.progress);
  }

  async end(): Promise<void> {
    if (this.progress) process.stderr.write(ERASE_LINE);
    this.progress = '';
    await this.writeWaiting();
  }

  private async writeWaiting(): Promise<void> {
    if (this.waiting.length === 0) return;
    if (await this.aboveProgress(process.stdout, this.waiting.splice(0).join('\n'))) this.closed = true;
  }

  private aboveProgress(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
    const inTheWay = stream.isTTY && this.progress;
    return new Promise((resolve) => {
      if (inTheWay) process.stderr.write(ERASE_LINE);
      stream.write(`${text}\n`, resolve);
      if (inTheWay) process.stderr.write(this.progress);
    });
  }
}

export function printLines(lines: readonly string[]): Promise<void> {
  const output = new Output();
  output.add(lines);
  return output.end();
}

/** JSON leaves some characters as they are that a terminal would obey. */
export function jsonLine(value: object): string {
  const json = JSON.stringify(value);
  if (!process.stdout.isTTY) return json;
  const escaped = (text: string): string => `\\u${text.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

export function styled(style: 'bold' | 'green' | 'red', text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors()
    ? styleText(style, text)
    : text;
}
