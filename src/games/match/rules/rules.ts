import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Rules } from '../../../core/round.ts';
import { countLarge } from '../../../solver/dealing/recipe.ts';
import * as board from '../../numbers/rules/rules.ts';
import { televisionPoints } from '../../numbers/rules/score.ts';
import { alikeToShow, type Bout, pointsOf } from './bout.ts';
import { type Match, type MatchDeal, type MatchMove, type MatchOutcome, matchFormat } from './record.ts';

/** `since` is when the clock last started; it is undefined while paused. */
type Thinking = { name: 'thinking'; bout: Bout; usedMs: number; since?: number };
type Declaring = { name: 'declaring'; bout: Bout; timedOut?: boolean };
type Showing = { name: 'showing'; bout: Bout; player: number; board: board.State };

export type Phase =
  | { name: 'dealing' }
  | { name: 'ready'; bout: Bout }
  | Thinking
  | Declaring
  | Showing
  | { name: 'scored'; bout: Bout }
  | { name: 'over' };

/** `bouts` are those before the one in hand. */
export type MatchState = { puzzle: Match['puzzle']; bouts: readonly Bout[]; phase: Phase };

export type MatchRefusal = board.Refusal | 'outOfTurn';

type Next = Result<Phase, MatchRefusal>;
const OUT_OF_TURN = refuse('outOfTurn');

export const matchRules: Rules<Match, MatchState, MatchRefusal> = {
  format: matchFormat,
  start: ({ puzzle }) => ({ puzzle, bouts: [], phase: { name: 'dealing' } }),
  apply,
  outcome: (state) => (state.phase.name === 'over' ? scoresSoFar(state) : undefined),
};

/** The bouts that have been scored. */
export function scoredBouts({ bouts, phase }: MatchState): readonly Bout[] {
  return phase.name === 'scored' ? [...bouts, phase.bout] : bouts;
}

export function scoresSoFar(state: MatchState): MatchOutcome {
  const rounds = scoredBouts(state).map((bout) => ({
    large: countLarge(bout.deal.tiles),
    most: televisionPoints(bout.deal.bestDistance),
    points: pointsOf(bout, state.puzzle.everyoneScores),
  }));
  return { rounds };
}

export function thoughtMs({ usedMs, since }: Thinking, now: number): number {
  return usedMs + (since === undefined ? 0 : Math.max(0, now - since));
}

/** The board on which a deal is worked, towards a declared number. */
function boardFor({ custom }: Match['puzzle'], deal: MatchDeal, target: number): board.State {
  const puzzle = { ...deal, target, par: 0, difficulty: 0, custom: { recipe: custom.recipe } };
  return board.start({ mode: 'custom', puzzle });
}

function apply(state: MatchState, move: MatchMove): Result<MatchState, MatchRefusal> {
  const { puzzle, bouts, phase } = state;
  if (phase.name === 'over') return refuse('over');
  if (move.type === 'end' || (move.type === 'next' && phase.name === 'scored')) {
    const scored = scoredBouts(state);
    const isOver = move.type === 'end' || scored.length === puzzle.rounds;
    return ok({ puzzle, bouts: scored, phase: { name: isOver ? 'over' : 'dealing' } });
  }
  const last = bouts.at(-1);
  if (move.type === 'back' && (phase.name === 'dealing' || phase.name === 'ready') && last)
    return ok({ puzzle, bouts: bouts.slice(0, -1), phase: { name: 'scored', bout: last } });
  const next = withinBout(state, move);
  return next.ok ? ok({ ...state, phase: next.value }) : next;
}

function withinBout({ puzzle, phase }: MatchState, move: MatchMove): Next {
  switch (phase.name) {
    case 'dealing':
      if (move.type !== 'deal') return OUT_OF_TURN;
      return ok({
        name: 'ready',
        bout: { deal: move.deal, declared: puzzle.players.map(() => null), marks: [] },
      });
    case 'ready':
      return think({ name: 'thinking', bout: phase.bout, usedMs: 0 }, move);
    case 'thinking':
      return think(phase, move);
    case 'declaring':
      return declare(puzzle, phase, move);
    case 'showing':
      return show(puzzle, phase, move);
    case 'scored':
      return takeBack(puzzle, phase.bout, move);
    case 'over':
      return refuse('over');
  }
}

function think(phase: Thinking, move: MatchMove): Next {
  const usedMs = thoughtMs(phase, move.at);
  if (move.type === 'start') return ok({ ...phase, usedMs, since: move.at });
  if (move.type === 'pause') return ok({ ...phase, usedMs, since: undefined });
  if (move.type !== 'stop' && move.type !== 'timeUp') return OUT_OF_TURN;
  return ok({ name: 'declaring', bout: phase.bout, timedOut: move.type === 'timeUp' });
}

function declare(puzzle: Match['puzzle'], phase: Declaring, move: MatchMove): Next {
  const { bout } = phase;
  if (move.type === 'close') return ok(nextToShow(puzzle, bout));
  if ((move.type !== 'declare' && move.type !== 'unmark') || move.player >= puzzle.players.length)
    return OUT_OF_TURN;
  const declared = bout.declared.map((value, player) =>
    move.type === 'declare' && player === move.player ? move.value : value,
  );
  const marks = bout.marks
    .map((mark) => ({ ...mark, players: mark.players.filter((player) => player !== move.player) }))
    .filter(({ players }) => players.length > 0);
  return ok({ ...phase, bout: { ...bout, declared, marks } });
}

function show(puzzle: Match['puzzle'], phase: Showing, move: MatchMove): Next {
  const { bout, player } = phase;
  const marked = (players: number[], right: boolean, { steps } = phase.board): Next =>
    ok(nextToShow(puzzle, { ...bout, marks: [...bout.marks, { players, right, steps }] }));
  if (move.type === 'mark')
    return marked(move.all ? alikeToShow(bout, puzzle.everyoneScores) : [player], move.right);
  if (move.type !== 'step' && move.type !== 'undo') return takeBack(puzzle, bout, move);
  const next = board.apply(phase.board, move.type === 'step' ? move : { type: 'undo', at: move.at });
  if (!next.ok) return next;
  return next.value.phase.name === 'over'
    ? marked([player], true, next.value)
    : ok({ ...phase, board: next.value });
}

/** `back` takes back the last mark; with none, like `reopen`, it goes back to the declarations. */
function takeBack(puzzle: Match['puzzle'], bout: Bout, move: MatchMove): Next {
  if (move.type !== 'back' && move.type !== 'reopen') return OUT_OF_TURN;
  if (move.type === 'reopen' || bout.marks.length === 0) return ok({ name: 'declaring', bout });
  return ok(nextToShow(puzzle, { ...bout, marks: bout.marks.slice(0, -1) }));
}

function nextToShow(puzzle: Match['puzzle'], bout: Bout): Phase {
  const [player] = alikeToShow(bout, puzzle.everyoneScores);
  if (player === undefined) return { name: 'scored', bout };
  return { name: 'showing', bout, player, board: boardFor(puzzle, bout.deal, bout.declared[player] ?? 0) };
}
