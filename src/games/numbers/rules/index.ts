import type { Rules } from '../../../core/round.ts';
import { type NumbersRound, numbersFormat } from './record.ts';
import { apply, type Refusal, type State, start } from './rules.ts';
import { outcome } from './score.ts';

export const numbersRules: Rules<NumbersRound, State, Refusal> = {
  id: numbersFormat.game,
  version: numbersFormat.version,
  start,
  apply,
  outcome,
};
