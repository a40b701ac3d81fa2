import { freshSeed } from '../../../core/random.ts';
import type { Puzzle } from '../rules/record.ts';
import type { DealRequest } from '../search/deal.ts';
import type { RunNumbersJob } from '../search/jobs.ts';

const PREPARE_AFTER_MS = 300;

/** Keeps a deal of each kind in hand, so that New game waits for nothing. */
export class Dealer {
  private readonly inHand = new Map<string, Puzzle | Promise<Puzzle>>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly run: RunNumbersJob) {}

  deal(request: DealRequest): Puzzle | Promise<Puzzle> {
    const puzzle = this.prepare(request);
    this.inHand.delete(JSON.stringify(request));
    return puzzle;
  }

  prepare(request: DealRequest): Puzzle | Promise<Puzzle> {
    const key = JSON.stringify(request);
    const held = this.inHand.get(key);
    if (held) return held;
    const coming = this.run('dealPuzzle', request, freshSeed());
    this.inHand.set(key, coming);
    void coming.then((puzzle) => this.inHand.get(key) === coming && this.inHand.set(key, puzzle));
    return coming;
  }

  /** Prepares a deal after a pause, which leaves the processor to the drawing of the round just opened. */
  soon(prepare: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(prepare, PREPARE_AFTER_MS);
  }
}
