import { newRound, replay } from '../../../core/round.ts';
import { analyse } from '../search/deal.ts';
import { numbersRules } from './index.ts';

export const DEAL = { tiles: [4, 7, 3, 2, 9, 25], target: 107 };

/** Plays a script such as `25*4 hint 100+7`, every move at the same time. */
export function played(script, { deal = DEAL, mode = 'classic', at = 0, ...fields } = {}) {
  const round = {
    ...newRound(numbersRules, { mode, puzzle: analyse(deal, mode), origin: 'dealt' }, 0),
    ...fields,
  };
  let state = numbersRules.start(round);
  for (const word of script.split(' ').filter(Boolean)) {
    const [, a, op, b] = /(\d+)(\D)(\d+)/.exec(word) ?? [];
    const first = state.pool.indexOf(Number(a));
    const second = state.pool.findIndex((tile, slot) => tile === Number(b) && slot !== first);
    round.moves.push(op ? { type: 'step', first, op, second, at } : { type: word, at });
    const next = replay(numbersRules, round);
    if (!next.ok) return { refused: next.reason, state };
    state = next.value;
  }
  const result = numbersRules.outcome(state);
  return { state, result, round: { ...round, elapsedMs: at, result, finishedAt: fields.finishedAt ?? at } };
}
