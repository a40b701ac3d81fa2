import type { Game } from '../../../core/round.ts';
import { type NumbersRound, numbersSchema } from './record.ts';
import { apply, type Refusal, type State, start } from './rules.ts';
import { outcome } from './score.ts';

export const numbers: Game<NumbersRound, State, Refusal> = {
  id: 'numbers',
  schema: numbersSchema,
  start,
  apply,
  outcome,
};
