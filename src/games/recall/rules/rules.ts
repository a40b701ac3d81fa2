import { ok, type Result, refuse } from '../../../core/result.ts';
import { confusedIn, type Trial } from './marks.ts';
import type { ModeName, Move, Outcome, RecallRound } from './record.ts';
import { estimateSpan, SPAN_FIRST_LENGTH, SPAN_TRIALS } from './span.ts';

type Faces = readonly string[];

export type Phase =
  | { name: 'waiting' }
  | { name: 'showing'; sequence: Faces; restarts: number }
  | { name: 'answering'; sequence: Faces; answer: Faces }
  | { name: 'over'; ending: Outcome['ending'] };

export type State = { mode: ModeName; trials: readonly Trial[]; length: number; phase: Phase };
export type Refusal = 'notNow' | 'wrongLength' | 'full' | 'incomplete' | 'noSuchFace';

/** With `trials`, a miss shortens the next sequence; without, it ends the game. */
export const MODES: Record<ModeName, { firstLength: number; reversed: boolean; trials?: number }> = {
  classic: { firstLength: 1, reversed: false },
  backward: { firstLength: 1, reversed: true },
  span: { firstLength: SPAN_FIRST_LENGTH, reversed: false, trials: SPAN_TRIALS },
};

export function start({ mode }: Pick<RecallRound, 'mode'>): State {
  return { mode, trials: [], length: MODES[mode].firstLength, phase: { name: 'waiting' } };
}

export function apply(state: State, move: Move): Result<State, Refusal> {
  const { phase } = state;
  const enter = (next: Phase): Result<State, Refusal> => ok({ ...state, phase: next });
  if (phase.name === 'over') return refuse('notNow');
  if (move.type === 'quit') return enter({ name: 'over', ending: 'quit' });

  if (move.type === 'sequence') {
    if (move.faces.length !== state.length) return refuse('wrongLength');
    return enter({ name: 'showing', sequence: move.faces, restarts: nextRestarts(phase) });
  }
  if (move.type === 'shown' && phase.name === 'showing')
    return enter({ name: 'answering', sequence: phase.sequence, answer: [] });
  if (phase.name !== 'answering') return refuse('notNow');

  const full = phase.answer.length === state.length;
  switch (move.type) {
    case 'pick':
      return full ? refuse('full') : enter({ ...phase, answer: [...phase.answer, move.face] });
    case 'remove':
      if (move.index >= phase.answer.length) return refuse('noSuchFace');
      return enter({ ...phase, answer: phase.answer.filter((_, index) => index !== move.index) });
    case 'submit':
      return full ? ok(judge(state, phase.sequence, phase.answer)) : refuse('incomplete');
    default:
      return refuse('notNow');
  }
}

/** How often this round will have been started over once its next sequence is drawn. */
export function nextRestarts(phase: Phase): number {
  return phase.name === 'showing' ? phase.restarts + 1 : 0;
}

/** The miss that ended the game, if one did. */
export function fatalMiss({ phase, trials }: State): Trial | undefined {
  return phase.name === 'over' && phase.ending === 'missed' ? trials.at(-1) : undefined;
}

export function outcome({ phase, trials }: State): Outcome | undefined {
  if (phase.name !== 'over') return undefined;
  const lengths = trials.map(({ expected, correct }) => ({ length: expected.length, correct }));
  const cleared = lengths.filter(({ correct }) => correct);
  return {
    ending: phase.ending,
    reached: trials.length + Number(phase.ending === 'quit'),
    cleared: cleared.length,
    longest: Math.max(0, ...cleared.map(({ length }) => length)),
    confused: trials.flatMap(confusedIn),
    ...(phase.ending === 'completed' && { span: estimateSpan(lengths) }),
  };
}

function judge(state: State, sequence: Faces, answer: Faces): State {
  const mode = MODES[state.mode];
  const expected = mode.reversed ? [...sequence].reverse() : sequence;
  const correct = expected.every((face, index) => face === answer[index]);
  const trials = [...state.trials, { expected, answer, correct }];
  const over = mode.trials ? trials.length === mode.trials : !correct;
  if (over)
    return { ...state, trials, phase: { name: 'over', ending: mode.trials ? 'completed' : 'missed' } };
  return {
    ...state,
    trials,
    length: Math.max(1, state.length + (correct ? 1 : -1)),
    phase: { name: 'waiting' },
  };
}
