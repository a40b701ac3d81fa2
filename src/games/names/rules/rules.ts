import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Rules } from '../../../core/round.ts';
import { type Move, namesFormat, type Outcome, type Puzzle, type Sitting } from './record.ts';

export type Stage = 'meet' | 'choose' | 'recall';

/** How far somebody has come in this sitting. They may be shown again from the turn `readyAt`. */
export type Learning = { stage: Stage | 'done'; readyAt: number; cards: number; answers: boolean[] };

export type State = {
  puzzle: Puzzle;
  /** How many cards are over. */
  turn: number;
  spentMs: number;
  lastAt: number;
  people: ReadonlyMap<string, Learning>;
  confused: Outcome['confused'];
  /** Whose name has been shown, and is waiting for the player to say whether they knew it. */
  revealed?: string;
  over: boolean;
};

export type Refusal = 'over' | 'stranger';

/** So many other cards come between two of one person. */
const GAP = 3;
/** A longer pause is time away from the game. */
const LONGEST_CARD_MS = 30_000;

/** Any order of cards is legal, so that a saved sitting outlives a change in how they are dealt. */
export const namesRules: Rules<Sitting, State, Refusal> = {
  format: namesFormat,
  start: ({ puzzle }) => ({
    puzzle,
    turn: 0,
    spentMs: 0,
    lastAt: 0,
    people: new Map(),
    confused: [],
    over: false,
  }),
  apply,
  outcome: (state) => (state.over ? outcomeOf(state) : undefined),
};

function outcomeOf({ people, confused }: State): Outcome {
  return { people: [...people].map(([id, { cards, answers }]) => ({ id, cards, answers })), confused };
}

function apply(state: State, move: Move): Result<State, Refusal> {
  if (state.over) return refuse('over');
  if (move.type === 'end') {
    // A name that was shown is a miss, unless the player has said otherwise.
    const marked =
      state.revealed === undefined ? state : afterCard(state, state.revealed, 'choose', move.at, false);
    return ok({ ...marked, over: true });
  }
  const { person, at } = move;
  if (![...state.puzzle.due, ...state.puzzle.fresh].includes(person)) return refuse('stranger');
  if (!('right' in move))
    return ok(move.type === 'meet' ? afterCard(state, person, 'choose', at) : { ...state, revealed: person });
  if (!move.right) {
    const confused: State['confused'] =
      move.takenFor === undefined ? state.confused : [...state.confused, [person, move.takenFor]];
    return ok({ ...afterCard(state, person, 'choose', at, false), confused });
  }
  if (move.type === 'recall') return ok(afterCard(state, person, 'done', at, true));
  return ok(afterCard(state, person, state.people.get(person)?.stage === 'done' ? 'done' : 'recall', at));
}

function afterCard(state: State, id: string, stage: Learning['stage'], at: number, answer?: boolean): State {
  const { cards = 0, answers = [] } = state.people.get(id) ?? {};
  const turn = state.turn + 1;
  const learning = {
    stage,
    readyAt: turn + GAP,
    cards: cards + 1,
    answers: answer === undefined ? answers : [...answers, answer],
  };
  return {
    ...state,
    turn,
    spentMs: state.spentMs + Math.min(at - state.lastAt, LONGEST_CARD_MS),
    lastAt: at,
    people: new Map(state.people).set(id, learning),
    revealed: undefined,
  };
}
