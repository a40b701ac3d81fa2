import type { Rules } from '../../../core/round.ts';
import { type RecallRound, recallFormat } from './record.ts';
import { apply, outcome, type Refusal, type State, start } from './rules.ts';

export const recallRules: Rules<RecallRound, State, Refusal> = {
  format: recallFormat,
  start,
  apply,
  outcome,
};
