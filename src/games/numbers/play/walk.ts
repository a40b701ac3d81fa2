import { signal } from '@preact/signals-core';
import { replay } from '../../../core/round.ts';
import { formatStep, type Step } from '../../../solver/arithmetic.ts';
import type { Review, Verdict } from '../coach/review.ts';
import { t } from '../messages/index.ts';
import { numbersRules } from '../rules/index.ts';
import type { FinishedNumbers } from '../rules/record.ts';
import { apply, type PlayedStep, type State, start } from '../rules/rules.ts';
import { describeEnding } from './describe.ts';
import { slotsFor } from './selection.ts';

export const LINES = ['yours', 'best'] as const;
export type Line = (typeof LINES)[number];

/** A position, the step that was made from it, if any, and what the coach says of that. */
export type Stop = { state: State; step?: PlayedStep; verdict?: Verdict; advice?: string };

/** The round as it ended. One whose moves were damaged still has a puzzle worth explaining. */
export function lastState(round: FinishedNumbers): State {
  const replayed = replay(numbersRules, round);
  return replayed.ok ? replayed.value : start(round);
}

/** A finished round stepped through on the board: the player's own line, or the coach's. */
export class Walk {
  readonly lines: Record<Line, Stop[]>;
  readonly place = signal<{ line: Line; index: number }>({ line: 'yours', index: 0 });

  constructor(
    private readonly round: FinishedNumbers,
    readonly review: Review,
  ) {
    const { steps } = lastState(round);
    const { verdicts, turningPoint, best } = review;
    const yours = stopsAlong(start(round), steps).map((stop, index) => {
      const better = turningPoint?.stepCount === index && formatStep(turningPoint.better);
      const advice = better ? (stop.step ? t().keptIt(better) : t().stillThere(better)) : undefined;
      return { ...stop, verdict: verdicts[index], advice };
    });
    this.lines = { yours, best: stopsAlong(start(round), best.steps) };
    // It opens where there is most to learn.
    this.place.value = { line: steps.length > 0 ? 'yours' : 'best', index: turningPoint?.stepCount ?? 0 };
  }

  get stops(): Stop[] {
    return this.lines[this.place.value.line];
  }

  get stop(): Stop {
    return this.stops[this.place.value.index] ?? { state: start(this.round) };
  }

  /** The step about to be made, or how the line ended. */
  get heading(): string {
    if (this.stop.step) return formatStep(this.stop.step);
    if (this.place.value.line === 'yours') return describeEnding(this.round);
    const { value, distance } = this.review.best;
    return distance === 0 ? t().exact : t().away(value, distance);
  }

  /** The steps to play on from. Once the target is hit, that is from just before. */
  get stepsSoFar(): readonly PlayedStep[] {
    const { steps, phase } = this.stop.state;
    return phase.name === 'over' ? steps.slice(0, -1) : steps;
  }

  goTo(index: number, line = this.place.value.line): void {
    if (this.lines[line][index]) this.place.value = { line, index };
  }

  move(by: number): void {
    this.goTo(this.place.value.index + by);
  }
}

function stopsAlong(state: State, [step, ...rest]: readonly (Step | PlayedStep)[]): Stop[] {
  const [first, second] =
    (step && ('first' in step ? [step.first, step.second] : slotsFor(step, state))) ?? [];
  if (!step || first === undefined || second === undefined) return [{ state }];
  const next = apply(state, { type: 'step', first, op: step.op, second, at: 0 });
  return next.ok ? [{ state, step: next.value.steps.at(-1) }, ...stopsAlong(next.value, rest)] : [{ state }];
}
