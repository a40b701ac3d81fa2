import { type FullRecipe, fits, isPlain, PRESETS, type Solved } from '../../../solver/dealing/recipe.ts';

export const MODE_NAMES = ['classic', 'countdown', 'relaxed', '24', 'custom'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** What the player chooses in Custom, and each of its puzzles carries. */
export type Custom = { recipe: FullRecipe; seconds?: number };

/** A mode is data for the one set of rules. */
export type Mode = Custom & { hints: boolean; scoring: 'points' | 'television' | 'stars' | 'solved' };

export const MODES: Record<ModeName, Mode> = {
  classic: { recipe: PRESETS.classic, seconds: 120, hints: true, scoring: 'points' },
  countdown: { recipe: PRESETS.countdown, seconds: 30, hints: false, scoring: 'television' },
  relaxed: { recipe: PRESETS.classic, hints: true, scoring: 'stars' },
  '24': { recipe: PRESETS['24'], hints: true, scoring: 'solved' },
  custom: { recipe: PRESETS.junior, hints: true, scoring: 'stars' },
};

/** The clocks that Custom and a match offer, besides none. */
export const CLOCK_SECONDS = [30, 45, 60, 90, 120] as const;

/** The recipes for children, which are games of their own. */
export const YOUNG_PRESETS = ['starter', 'junior'] as const;
export type YoungPreset = (typeof YOUNG_PRESETS)[number];

/** A round, or its state. */
export type InMode = { mode: ModeName; puzzle: { custom?: Custom } };

export function modeOf({ mode, puzzle }: InMode): Mode {
  return mode === 'custom' ? { ...MODES.custom, ...puzzle.custom } : MODES[mode];
}

/** Custom with one of the children's recipes as it stands is that game. */
export function gameOf(round: InMode): ModeName | YoungPreset {
  const { recipe, seconds } = modeOf(round);
  const young = YOUNG_PRESETS.find((name) => name === recipe.preset);
  return young && isPlain(recipe) && !seconds ? young : round.mode;
}

export function couldDeal(round: InMode & { puzzle: Solved }): boolean {
  return fits(modeOf(round).recipe, round.puzzle);
}

/** As on television: a number may be declared until just after the bell, and must then be made. */
export const DECLARING = { graceSeconds: 5, showSeconds: 20 };

export function takesDeclarations({ mode }: Pick<InMode, 'mode'>): boolean {
  return MODES[mode].scoring === 'television';
}

export function timeLimitMs(round: InMode): number {
  return (modeOf(round).seconds ?? Number.POSITIVE_INFINITY) * 1000;
}

const HURRY_SECONDS = 10;

/** The time left as the player sees it: in whole seconds, and as a share of the limit. */
export type Clock = { seconds: number; share: number; hurry: boolean };

export function clockOf({ seconds: limit }: Pick<Mode, 'seconds'>, elapsedMs: number): Clock | undefined {
  if (limit === undefined) return undefined;
  const seconds = Math.max(0, limit - Math.floor(elapsedMs / 1000));
  return { seconds, share: seconds / limit, hurry: seconds <= HURRY_SECONDS };
}
