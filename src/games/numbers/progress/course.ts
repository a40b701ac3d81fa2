// What to learn next. All of it is derived from the history.
import type { Day } from '../../../core/calendar.ts';
import { IDEAS, type IdeaName } from '../../../solver/model/idea-names.ts';
import type { YoungPreset } from '../rules/modes.ts';
import { type NumbersSummary, solvedUnaided } from '../rules/record.ts';
import { duePuzzles, type Missed } from './practice.ts';
import { strength } from './selections.ts';
import { fullGameRounds } from './standing.ts';

/** An idea is mastered for as long as so many of its last puzzles were solved unaided. */
export const MASTERY = { solved: 4, of: 5 };

/** `recent` says of each of its last puzzles whether it was solved unaided, oldest first. */
export type Grasp = { idea: IdeaName; stage: 'new' | 'learning' | 'mastered'; recent: boolean[] };

export type Course = {
  due: Missed[];
  /** In teaching order. */
  ideas: Grasp[];
  next: 'due' | Grasp | 'practice';
};

/** The ideas are those of the full game, so a child's course has none. */
export function courseOf(history: readonly NumbersSummary[], day: Day, preset?: YoungPreset): Course {
  const due = duePuzzles(history, day, { preset });
  const ideas = preset ? [] : graspsOf(history);
  const learning = ideas.filter(({ stage }) => stage === 'learning');
  const [weakest] = learning.sort((a, b) => strengthOf(a) - strengthOf(b));
  const lesson = weakest ?? ideas.find(({ stage }) => stage === 'new');
  return { due, ideas, next: due.length > 0 ? 'due' : (lesson ?? 'practice') };
}

export function graspsOf(history: readonly NumbersSummary[]): Grasp[] {
  const rounds = fullGameRounds(history);
  return IDEAS.map((idea) => {
    const own = rounds.filter(({ puzzle }) => puzzle.idea === idea);
    const recent = own.slice(-MASTERY.of).map(solvedUnaided);
    const isMastered = solvedIn(recent) >= MASTERY.solved;
    return { idea, recent, stage: isMastered ? 'mastered' : recent.length > 0 ? 'learning' : 'new' };
  });
}

export function solvedIn(recent: readonly (boolean | undefined)[]): number {
  return recent.filter(Boolean).length;
}

function strengthOf({ recent }: Grasp): number {
  return strength({ solved: solvedIn(recent), tried: recent.length });
}
