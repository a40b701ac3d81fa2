import type { Rules } from '../../../core/round.ts';
import { type NumbersRound, numbersFormat, versionFor } from './record.ts';
import { apply, type Refusal, type State, start } from './rules.ts';
import { outcome } from './score.ts';

export const numbersRules: Rules<NumbersRound, State, Refusal> = {
  id: numbersFormat.game,
  versionFor,
  start,
  apply,
  outcome,
};
