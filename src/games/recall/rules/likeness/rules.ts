import { ok, type Result, refuse } from '../../../../core/result.ts';
import type { Rules } from '../../../../core/round.ts';
import { MEASURES } from '../../../../people/drawn/who.ts';
import {
  type LikenessRound,
  type Lineup,
  likenessFormat,
  type Move,
  type Outcome,
  TRIALS,
} from './record.ts';
import { estimateLevel, nextLevel } from './staircase.ts';

export type Trial = { lineup: Lineup; level: number; picked: number; correct: boolean };

/** A miss stays on the screen until the player goes on. */
export type Phase =
  | { name: 'waiting' | 'over' }
  | { name: 'showing' | 'choosing'; lineup: Lineup }
  | { name: 'missed'; trial: Trial };

export type State = { trials: readonly Trial[]; phase: Phase };
export type Refusal = 'notNow';

export const likenessRules: Rules<LikenessRound, State, Refusal> = {
  format: likenessFormat,
  start: () => ({ trials: [], phase: { name: 'waiting' } }),
  apply,
  outcome,
};

function apply({ trials, phase }: State, move: Move): Result<State, Refusal> {
  if (move.type === 'quit' && phase.name !== 'over') return ok({ trials, phase: { name: 'over' } });
  if (move.type === 'lineup' && (phase.name === 'waiting' || phase.name === 'showing'))
    return ok({ trials, phase: { name: 'showing', lineup: move.lineup } });
  if (move.type === 'shown' && phase.name === 'showing')
    return ok({ trials, phase: { ...phase, name: 'choosing' } });
  if (move.type === 'next' && phase.name === 'missed') return ok(after(trials));
  if (move.type !== 'pick' || phase.name !== 'choosing') return refuse('notNow');

  const { lineup } = phase;
  const trial = {
    lineup,
    level: nextLevel(trials),
    picked: move.place,
    correct: move.place === lineup.answer,
  };
  const played = [...trials, trial];
  return ok(trial.correct ? after(played) : { trials: played, phase: { name: 'missed', trial } });
}

function after(trials: readonly Trial[]): State {
  return { trials, phase: { name: trials.length === TRIALS ? 'over' : 'waiting' } };
}

function outcome({ trials, phase }: State): Outcome | undefined {
  if (phase.name !== 'over') return undefined;
  /** For each measure, the trials in which any of these people differs in it from the one shown. */
  const tally = (isCounted: (place: number, trial: Trial) => boolean): number[] =>
    MEASURES.map(
      (_, measure) =>
        trials.filter((trial) => {
          const values = trial.lineup.choices.map(({ who }) => who.measures[measure]);
          return values.some(
            (value, place) => isCounted(place, trial) && value !== values[trial.lineup.answer],
          );
        }).length,
    );
  return {
    trials: trials.length,
    right: trials.filter(({ correct }) => correct).length,
    ...(trials.length === TRIALS && { level: estimateLevel(trials) }),
    varied: tally(() => true),
    overlooked: tally((place, { picked }) => place === picked),
  };
}
