import type { Game } from '../../../core/round.ts';
import { type RecallRound, recallSchema } from './record.ts';
import { apply, outcome, type Refusal, type State, start } from './rules.ts';

export const recall: Game<RecallRound, State, Refusal> = {
  id: 'recall',
  schema: recallSchema,
  start,
  apply,
  outcome,
};
