type Action = () => unknown;

/**
 * Keeps input in order around work that takes time: what is typed while a deal is on its way is played
 * on that deal, rather than lost or played on the last.
 */
export class Turns {
  private readonly waiting: Action[] = [];
  private pending: Promise<unknown> | undefined;

  /** Runs the action now if nothing is under way. If it returns a promise, later actions wait for it. */
  take(action: Action): void {
    this.waiting.push(action);
    this.advance();
  }

  async settled(): Promise<void> {
    while (this.pending) await this.pending;
  }

  private advance(): void {
    while (!this.pending && this.waiting.length > 0) {
      const work = this.waiting.shift()?.();
      if (!(work instanceof Promise)) continue;
      this.pending = work.finally(() => {
        this.pending = undefined;
        this.advance();
      });
    }
  }
}
