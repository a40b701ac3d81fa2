import type { Step } from '../../../solver/arithmetic.ts';
import { findIdea, type Idea } from '../../../solver/model/idea.ts';
import { solutions } from '../../../solver/model/solutions.ts';
import { solve } from '../../../solver/search/solve.ts';
import type { Solution } from '../../../solver/types.ts';
import { modeOf } from '../rules/modes.ts';
import type { State } from '../rules/rules.ts';
import { wayFrom } from './way.ts';

/** `afterwards` is any step once the target was lost. */
export type Verdict = 'shortest' | 'detour' | 'lost' | 'afterwards';

export type Review = {
  verdicts: Verdict[];
  /** The last position from which the target could be reached, and a move that keeps it so. */
  turningPoint?: { stepCount: number; better: Step };
  /** The most natural exact solution, or else the nearest answer. */
  best: Solution;
  solutionCount: number;
  idea?: Idea;
};

export function reviewRound(state: State): Review {
  const { tiles, target } = state.puzzle;
  const options = modeOf(state).recipe;
  const ways = Array.from({ length: state.steps.length + 1 }, (_, stepCount) => wayFrom(state, stepCount));
  const lastGood = ways.findLastIndex((way) => way !== undefined);
  const better = ways[lastGood]?.[0];
  const exact = solutions(tiles, target, options);
  return {
    verdicts: state.steps.map((_, index) => judge(ways[index], ways[index + 1])),
    turningPoint: better && { stepCount: lastGood, better },
    best: exact[0] ?? solve(tiles, target, options),
    solutionCount: exact.length,
    idea: exact[0] && findIdea(exact[0]),
  };
}

function judge(before: Step[] | undefined, after: Step[] | undefined): Verdict {
  if (!before) return 'afterwards';
  if (!after) return 'lost';
  return after.length < before.length ? 'shortest' : 'detour';
}
