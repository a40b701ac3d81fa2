import { ok, type Result, refuse } from '../../../core/result.ts';
import { combine, type Step, type StepRefusal } from '../../../solver/arithmetic.ts';
import { type ModeName, modeOf, timeLimitMs } from './modes.ts';
import type { Move, NumbersRound, Outcome, Puzzle } from './record.ts';

/** The tile in each slot; null where one was used up. */
export type Pool = readonly (number | null)[];

export type PlayedStep = Step & { first: number; second: number; poolBefore: Pool };

export type State = {
  mode: ModeName;
  puzzle: Puzzle;
  pool: Pool;
  /** The steps that stand: those not undone. */
  steps: readonly PlayedStep[];
  /** Whether any step was ever made. */
  stepped: boolean;
  /** The positions in which a hint was paid for. */
  hinted: readonly string[];
  phase: { name: 'playing' } | { name: 'over'; ending: Outcome['ending']; at: number };
};

export type Refusal = StepRefusal | 'over' | 'clock' | 'noTile' | 'notAllowed' | 'nothingToUndo' | 'noHints';

export function start({ mode, puzzle }: Pick<NumbersRound, 'mode' | 'puzzle'>): State {
  return {
    mode,
    puzzle,
    pool: puzzle.tiles,
    steps: [],
    stepped: false,
    hinted: [],
    phase: { name: 'playing' },
  };
}

export function apply(state: State, move: Move): Result<State, Refusal> {
  if (state.phase.name === 'over') return refuse('over');
  const outOfTime = move.at >= timeLimitMs(state);
  if (outOfTime !== (move.type === 'timeUp')) return refuse('clock');
  switch (move.type) {
    case 'step':
      return step(state, move);
    case 'undo':
      return undo(state);
    case 'hint':
      return hint(state);
    default:
      return ok({ ...state, phase: { name: 'over', ending: move.type, at: move.at } });
  }
}

export function tilesOf(pool: Pool): number[] {
  return pool.filter((tile) => tile !== null);
}

/** Whether the tile in a slot is a step's result, rather than as dealt. */
export function isMade({ steps }: State, slot: number): boolean {
  return steps.some(({ second }) => second === slot);
}

/** The player's result so far. Where every tile must be used, only the last tile standing counts. */
export function closestValue(state: State): number | undefined {
  const { puzzle, pool, steps } = state;
  if (modeOf(state).recipe.useAll) return tilesOf(pool).length === 1 ? steps.at(-1)?.result : undefined;
  const distance = (value: number): number => Math.abs(value - puzzle.target);
  return steps.map(({ result }) => result).sort((a, b) => distance(a) - distance(b))[0];
}

/** The moves that lead straight to a position, to play on from there. */
export function movesFor(steps: readonly PlayedStep[]): Move[] {
  return steps.map(({ first, op, second }) => ({ type: 'step', first, op, second, at: 0 }));
}

function step(state: State, { first, op, second, at }: Move & { type: 'step' }): Result<State, Refusal> {
  const [a, b] = [state.pool[first], state.pool[second]];
  if (!a || !b || first === second) return refuse('noTile');
  if (!modeOf(state).recipe.ops.includes(op)) return refuse('notAllowed');
  const made = combine(a, op, b);
  if (!made.ok) return made;
  const next: State = {
    ...state,
    pool: state.pool.map((tile, slot) =>
      slot === first ? null : slot === second ? made.value.result : tile,
    ),
    steps: [...state.steps, { ...made.value, first, second, poolBefore: state.pool }],
    stepped: true,
  };
  const hit = closestValue(next) === state.puzzle.target;
  return ok(hit ? { ...next, phase: { name: 'over', ending: 'exact', at } } : next);
}

function undo(state: State): Result<State, Refusal> {
  const last = state.steps.at(-1);
  if (!last) return refuse('nothingToUndo');
  return ok({ ...state, pool: last.poolBefore, steps: state.steps.slice(0, -1) });
}

function hint(state: State): Result<State, Refusal> {
  if (!modeOf(state).hints) return refuse('noHints');
  const position = String(tilesOf(state.pool).sort((a, b) => a - b));
  return ok(state.hinted.includes(position) ? state : { ...state, hinted: [...state.hinted, position] });
}
