import { freshSeed } from '../../../core/random.ts';
import type { Puzzle } from '../rules/record.ts';
import type { DealRequest } from '../search/deal.ts';
import type { RunNumbersJob } from '../search/jobs.ts';

const PREPARE_AFTER_MS = 300;

/** Keeps one deal in hand, so that New game waits for nothing. */
export class Dealer {
  private inHand: { request: string; puzzle: Puzzle | Promise<Puzzle> } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly run: RunNumbersJob) {}

  deal(request: DealRequest): Puzzle | Promise<Puzzle> {
    const puzzle = this.prepare(request);
    this.inHand = undefined;
    return puzzle;
  }

  prepare(request: DealRequest): Puzzle | Promise<Puzzle> {
    if (this.inHand?.request === JSON.stringify(request)) return this.inHand.puzzle;
    const coming = this.run('dealPuzzle', request, freshSeed());
    this.inHand = { request: JSON.stringify(request), puzzle: coming };
    void coming.then((puzzle) => {
      if (this.inHand?.puzzle === coming) this.inHand.puzzle = puzzle;
    });
    return coming;
  }

  /** Prepares a deal after a pause, which leaves the processor to the drawing of the round just opened. */
  soon(prepare: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(prepare, PREPARE_AFTER_MS);
  }
}
