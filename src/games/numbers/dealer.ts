import * as v from 'valibot';
import { freshSeed } from '../../core/random.ts';
import { count } from '../../core/round.ts';
import { type Settings, setting } from '../../core/settings.ts';
import type { DealRequest } from './deal.ts';
import type { RunNumbersJob } from './jobs.ts';
import { bandOf, LEVELS } from './levels.ts';
import { MODES, type ModeName } from './modes.ts';
import type { Puzzle } from './record.ts';
import { MAX_LARGE } from './tiles.ts';

export const levelSetting = setting('numbers.level', v.picklist(['any', ...LEVELS]), 'any');
export const largeSetting = setting('numbers.large', v.pipe(count, v.maxValue(MAX_LARGE)), 1);

/** The deal that the player's settings ask for in a mode. */
export function requestFor(mode: ModeName, settings: Settings): DealRequest {
  if (MODES[mode].tiles === 'television') return { mode, large: settings.get(largeSetting) };
  const level = settings.get(levelSetting);
  return level === 'any' ? { mode } : { mode, band: bandOf(level) };
}

const PREPARE_AFTER_MS = 300;

/** Keeps one deal in hand, so that New game waits for nothing. */
export class Dealer {
  private inHand: { request: string; puzzle: Puzzle } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly run: RunNumbersJob) {}

  deal(request: DealRequest): Puzzle | Promise<Puzzle> {
    const ready = this.inHand?.request === JSON.stringify(request) ? this.inHand.puzzle : undefined;
    this.inHand = undefined;
    return ready ?? this.run('dealPuzzle', request, freshSeed());
  }

  /** After a pause, which leaves the processor to the drawing of the round just opened. */
  prepareSoon(request: DealRequest): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.prepare(request), PREPARE_AFTER_MS);
  }

  private async prepare(request: DealRequest): Promise<void> {
    if (this.inHand?.request === JSON.stringify(request)) return;
    const puzzle = await this.run('dealPuzzle', request, freshSeed());
    this.inHand = { request: JSON.stringify(request), puzzle };
  }
}
