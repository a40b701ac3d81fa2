import { clockOf, MODES, type Mode } from './modes.ts';
import type { Outcome, Puzzle } from './record.ts';
import { resultValue, type State } from './rules.ts';

/** Classic's score, the help and the result card all follow these. Stored results keep the score they were given. */
export const WEIGHTS = {
  proximity: 100,
  exact: 20,
  unusedTile: 5,
  par: 10,
  speed: 15,
  hint: 15,
  /** Bonuses need a result this close, so that a junk move collects none. */
  bonusDistance: 5,
};
/** One less than the least that an exact hit earns. */
const MISS_CAP = WEIGHTS.proximity + WEIGHTS.exact - 1;
export const MAX_STARS = 3;

/** [greatest distance, award], best first. */
const TELEVISION_POINTS = [
  [0, 10],
  [5, 7],
  [10, 5],
] as const;

type LineName = 'proximity' | 'exact' | 'unused' | 'par' | 'speed' | 'cap' | 'hints' | 'floor';
export type ScoreLine = { name: LineName; points: number };

const SCORING: Record<Mode['scoring'], (state: State, distance: number) => number> = {
  points: (state) => sum(scoreLines(state)),
  television: (_, distance) => televisionPoints(distance),
  stars({ hinted, puzzle }, distance) {
    const earned = [0, ...starsWithin(puzzle)].filter((within) => distance <= within).length;
    return Math.min(earned, MAX_STARS - Math.sign(hinted.size));
  },
  solved: (_, distance) => Number(distance === 0),
};

export function starsWithin(puzzle: Pick<Puzzle, 'starsWithin'>): [two: number, one: number] {
  return puzzle.starsWithin ?? [10, 25];
}

export function televisionPoints(distance: number): number {
  return TELEVISION_POINTS.find(([within]) => distance <= within)?.[1] ?? 0;
}

export function outcome(state: State): Outcome | undefined {
  if (state.phase.name !== 'over') return undefined;
  const value = resultValue(state) ?? null;
  const distance = scoredDistance(state);
  return {
    ending: state.phase.ending,
    value,
    distance: value === null ? null : Math.abs(value - state.puzzle.target),
    steps: state.steps.length,
    hints: state.hinted.size,
    score: distance === undefined ? 0 : SCORING[MODES[state.mode].scoring](state, distance),
    ...(state.phase.ending === 'timeUp' && state.stepped && state.steps.length === 0 && { undone: true }),
    ...(state.declared && { declared: state.declared.value }),
  };
}

/** Classic's breakdown, line by line. Empty in other modes, and for a round that earns no score. */
export function scoreLines(state: State): ScoreLine[] {
  const { mode, phase, puzzle, steps, hinted } = state;
  const { scoring } = MODES[mode];
  const distance = scoredDistance(state);
  if (scoring !== 'points' || distance === undefined || phase.name !== 'over') return [];
  const exact = distance === 0;
  const close = distance <= WEIGHTS.bonusDistance;
  const usedSlots = new Set(steps.flatMap(({ first, second }) => [first, second]));
  const speed = Math.round(WEIGHTS.speed * (clockOf(MODES[mode], phase.at)?.share ?? 0));
  const lines: ScoreLine[] = [
    { name: 'proximity', points: Math.max(0, WEIGHTS.proximity - distance) },
    { name: 'exact', points: exact ? WEIGHTS.exact : 0 },
    { name: 'unused', points: close ? WEIGHTS.unusedTile * (puzzle.tiles.length - usedSlots.size) : 0 },
    { name: 'par', points: exact && steps.length <= puzzle.par ? WEIGHTS.par : 0 },
    { name: 'speed', points: close ? speed : 0 },
  ];
  if (!exact && sum(lines) > MISS_CAP) lines.push({ name: 'cap', points: MISS_CAP - sum(lines) });
  if (hinted.size > 0) lines.push({ name: 'hints', points: -WEIGHTS.hint * hinted.size });
  if (sum(lines) < 0) lines.push({ name: 'floor', points: -sum(lines) });
  return lines;
}

/** Undefined where fair play allows no score: with no result, or with the solution shown. */
function scoredDistance(state: State): number | undefined {
  const value = resultValue(state);
  const revealed = state.phase.name === 'over' && state.phase.ending === 'reveal';
  return value === undefined || revealed ? undefined : Math.abs(value - state.puzzle.target);
}

function sum(lines: readonly ScoreLine[]): number {
  return lines.reduce((total, { points }) => total + points, 0);
}
