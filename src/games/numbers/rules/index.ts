import type { Rules } from '../../../core/round.ts';
import { type NumbersRound, numbersFormat } from './record.ts';
import { apply, type Refusal, type State, start } from './rules.ts';
import { outcome } from './score.ts';

export const numbersRules: Rules<NumbersRound, State, Refusal> = {
  format: numbersFormat,
  start,
  apply,
  outcome,
};
