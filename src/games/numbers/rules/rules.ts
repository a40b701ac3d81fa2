import { ok, type Result, refuse } from '../../../core/result.ts';
import { combine, type Step, type StepRefusal } from '../../../solver/arithmetic.ts';
import {
  type Clock,
  clockOf,
  DECLARING,
  type ModeName,
  modeOf,
  takesDeclarations,
  timeLimitMs,
} from './modes.ts';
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
  /** The positions in which a hint was paid for, each with how often one was asked for there. */
  hinted: ReadonlyMap<string, number>;
  declared?: { value: number; at: number };
  phase: { name: 'playing' } | { name: 'over'; ending: Outcome['ending']; at: number };
};

export type Refusal =
  StepRefusal | 'over' | 'clock' | 'noTile' | 'notAllowed' | 'nothingToUndo' | 'noHints' | 'declared';

export function start({ mode, puzzle }: Pick<NumbersRound, 'mode' | 'puzzle'>): State {
  return {
    mode,
    puzzle,
    pool: puzzle.tiles,
    steps: [],
    stepped: false,
    hinted: new Map(),
    phase: { name: 'playing' },
  };
}

export function apply(state: State, move: Move): Result<State, Refusal> {
  if (state.phase.name === 'over') return refuse('over');
  if (!isInTime(state, move)) return refuse('clock');
  if (state.declared && (move.type === 'accept' || move.type === 'declare')) return refuse('declared');
  switch (move.type) {
    case 'step':
      return step(state, move);
    case 'undo':
      return undo(state);
    case 'hint':
      return hint(state);
    case 'declare':
      return takesDeclarations(state)
        ? ok(endIfMade({ ...state, declared: move }, move.at))
        : refuse('notAllowed');
    default:
      return ok({ ...state, phase: { name: 'over', ending: move.type, at: move.at } });
  }
}

/** When the round ends by itself. */
export function deadlineMs(state: State): number {
  if (state.declared) return state.declared.at + DECLARING.showSeconds * 1000;
  return timeLimitMs(state) + (takesDeclarations(state) ? DECLARING.graceSeconds * 1000 : 0);
}

/** Between the bell and the deadline the tiles are still, and the round can only be declared or ended. */
export function isAfterBell(state: State, at: number): boolean {
  return !state.declared && at >= timeLimitMs(state);
}

/** The clock on show: the round's own, then that for declaring, or for making what was declared. */
export function clockAt(state: State, at: number): Clock | undefined {
  const { declared, phase } = state;
  if (declared) return clockOf({ seconds: DECLARING.showSeconds }, Math.max(0, at - declared.at));
  return takesDeclarations(state) && phase.name === 'playing' && isAfterBell(state, at)
    ? clockOf({ seconds: DECLARING.graceSeconds }, at - timeLimitMs(state))
    : clockOf(modeOf(state), at);
}

function isInTime(state: State, { type, at }: Move): boolean {
  if (at >= deadlineMs(state)) return type === 'timeUp';
  return isAfterBell(state, at) ? type !== 'step' && type !== 'undo' : type !== 'timeUp';
}

export function tilesOf(pool: Pool): number[] {
  return pool.filter((tile) => tile !== null);
}

/** Whether the tile in a slot is a step's result, rather than as dealt. */
export function isMade({ steps }: State, slot: number): boolean {
  return steps.some(({ second }) => second === slot);
}

/** What the round would be scored on: a declared number once it is made, and otherwise the closest. */
export function resultValue(state: State): number | undefined {
  if (!state.declared) return closestValue(state);
  const { value } = state.declared;
  return [...state.puzzle.tiles, ...state.steps.map(({ result }) => result)].includes(value)
    ? value
    : undefined;
}

/** How many hints have been asked for in the position on the board. */
export function hintsHere({ hinted, pool }: State): number {
  return hinted.get(positionOf(pool)) ?? 0;
}

/** The closest number so far. Where every tile must be used, only the last tile standing counts. */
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
  return ok(endIfMade(next, at));
}

function endIfMade(state: State, at: number): State {
  const { puzzle, declared } = state;
  const value = resultValue(state);
  if (value !== (declared?.value ?? puzzle.target)) return state;
  return { ...state, phase: { name: 'over', ending: value === puzzle.target ? 'exact' : 'accept', at } };
}

function undo(state: State): Result<State, Refusal> {
  const last = state.steps.at(-1);
  if (!last) return refuse('nothingToUndo');
  return ok({ ...state, pool: last.poolBefore, steps: state.steps.slice(0, -1) });
}

function hint(state: State): Result<State, Refusal> {
  if (!modeOf(state).hints) return refuse('noHints');
  return ok({ ...state, hinted: new Map(state.hinted).set(positionOf(state.pool), hintsHere(state) + 1) });
}

function positionOf(pool: Pool): string {
  return String(tilesOf(pool).sort((a, b) => a - b));
}
