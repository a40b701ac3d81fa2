import { signal } from '@preact/signals-core';
import { isFinished, stateOf } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatStep, type Step } from '../../../solver/arithmetic.ts';
import { formatExpression } from '../../../solver/expression/format.ts';
import type { Solution } from '../../../solver/types.ts';
import type { Player } from '../../../storage/player.ts';
import { t } from '../messages/index.ts';
import { numbersRules } from '../rules/index.ts';
import type { NumbersRound } from '../rules/record.ts';
import { apply, type PlayedStep, type State, start } from '../rules/rules.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { adviceOn } from '../search/plan.ts';
import type { Review, Verdict } from '../search/review.ts';
import { t as coach } from './coach/messages/index.ts';
import { describeReason } from './coach/reasons.ts';
import { describeEasier, describeFinish, describeIdea, describeLoss } from './coach/words.ts';
import { describeEnding } from './describe.ts';
import { noteAnswerShown } from './met.ts';
import { slotsFor } from './selection.ts';

/** `finish` is the player's own steps for as long as they were sound, and the way on from there. */
export type Line = 'yours' | 'finish' | 'best';

/** A position, the step that was made from it, if any, and what the coach says of that. */
export type Stop = { state: State; step?: PlayedStep; verdict?: Verdict; advice?: string };

/** What a review says of the best solution. */
export function describeBest({ best, solutionCount, idea }: Review): {
  label: string;
  sum: string;
  idea?: string;
  note: string;
} {
  return {
    label: solutionCount > 0 ? coach().natural : coach().nearest,
    sum: `${formatExpression(best)} = ${best.value}`,
    idea: idea && describeIdea(idea),
    note: solutionCount > 0 ? t().solutionCount(solutionCount) : coach().noNearer(best.value),
  };
}

/** Has a round reviewed, which gives its answer away. */
export async function walkThrough(player: Player, run: RunNumbersJob, round: NumbersRound): Promise<Walk> {
  const walk = new Walk(round, await run('reviewRound', stateOf(numbersRules, round)));
  const ways = Object.values(walk.lines).map((stops) => ({ steps: stops.flatMap(({ step }) => step ?? []) }));
  noteAnswerShown(player, { ...round.puzzle, ways });
  return walk;
}

/** A round stepped through on the board: the player's own line, or the coach's. A lesson's has no result, and only the coach's. */
export class Walk {
  readonly lines: Partial<Record<Line, Stop[]>>;
  readonly cursor = signal<{ line: Line; index: number }>({ line: 'yours', index: 0 });

  constructor(
    private readonly round: NumbersRound,
    readonly review: Review,
  ) {
    const { marks, finish, best } = review;
    const steps = stateOf(numbersRules, round).steps;
    const yours = stopsAlong(start(round), steps).map((stop, index) => {
      const { verdict, better } = marks[index] ?? {};
      const advice = common().sentences([
        verdict === 'lost' && stop.step && describeLoss(stop.state, stop.step),
        finish?.stepCount === index ? describeFinish(finish) : better && describeEasier(better),
      ]);
      return { ...stop, verdict, advice };
    });
    const turn = finish?.stepCount ? yours[finish.stepCount] : undefined;
    const isOwn =
      finish &&
      turn &&
      String([...steps.slice(0, finish.stepCount), ...finish.way.steps].map(formatStep)) !==
        String(best.steps.map(formatStep));
    this.lines = {
      ...(isFinished(round) && { yours }),
      ...(isOwn && { finish: [...yours.slice(0, finish.stepCount), ...coached(turn.state, finish.way)] }),
      best: coached(start(round), best),
    };
    // It opens where there is most to learn.
    const index =
      finish?.stepCount ??
      Math.max(
        0,
        marks.findIndex(({ verdict }) => verdict === 'harder'),
      );
    this.cursor.value = { line: steps.length > 0 ? 'yours' : 'best', index };
  }

  get lineNames(): Line[] {
    return Object.keys(this.lines) as Line[];
  }

  get stops(): Stop[] {
    return this.lines[this.cursor.value.line] ?? [];
  }

  get stop(): Stop {
    return this.stops[this.cursor.value.index] ?? { state: start(this.round) };
  }

  /** The step about to be made, or how the line ended. */
  get heading(): string {
    if (this.stop.step) return formatStep(this.stop.step);
    const { line } = this.cursor.value;
    if (line === 'yours' && isFinished(this.round)) return describeEnding(this.round);
    const { value, distance } = (line === 'finish' && this.review.finish?.way) || this.review.best;
    return distance === 0 ? t().exact : t().away(value, distance);
  }

  /** The steps to play on from. Once the target is hit, that is from just before. */
  get stepsSoFar(): readonly PlayedStep[] {
    const { steps, phase } = this.stop.state;
    return phase.name === 'over' ? steps.slice(0, -1) : steps;
  }

  goTo(index: number, line = this.cursor.value.line): void {
    if (this.lines[line]?.[index]) this.cursor.value = { line, index };
  }

  /** A line opens where it has something of its own to show. */
  open(line: Line | undefined): void {
    if (line) this.goTo(line === 'finish' ? (this.review.finish?.stepCount ?? 0) : 0, line);
  }

  changeLine(by: number): void {
    this.open(this.lineNames[this.lineNames.indexOf(this.cursor.value.line) + by]);
  }

  /** Returns whether the key was an arrow. */
  press(key: string): boolean {
    if (key === 'ArrowLeft' || key === 'ArrowRight') this.move(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'ArrowUp' || key === 'ArrowDown') this.changeLine(key === 'ArrowUp' ? -1 : 1);
    else return false;
    return true;
  }

  move(by: number): void {
    this.goTo(this.cursor.value.index + by);
  }
}

function coached(state: State, way: Solution): Stop[] {
  return stopsAlong(state, way.steps).map((stop, index) => {
    const advice = stop.step && adviceOn({ ...way, steps: way.steps.slice(index) });
    return { ...stop, advice: advice && describeReason(advice) };
  });
}

function stopsAlong(state: State, [step, ...rest]: readonly (Step | PlayedStep)[]): Stop[] {
  const [first, second] =
    (step && ('first' in step ? [step.first, step.second] : slotsFor(step, state))) ?? [];
  if (!step || first === undefined || second === undefined) return [{ state }];
  const next = apply(state, { type: 'step', first, op: step.op, second, at: 0 });
  return next.ok ? [{ state, step: next.value.steps.at(-1) }, ...stopsAlong(next.value, rest)] : [{ state }];
}

export const VERDICT_TONES = { good: 'good', harder: 'warm', lost: 'bad', afterwards: 'dim' } as const;
