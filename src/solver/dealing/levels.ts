export const LEVELS = ['gentle', 'easy', 'medium', 'hard', 'fiendish'] as const;
export type Level = (typeof LEVELS)[number];

/** From `min` up to but not including `max`. */
export type Band = { min: number; max: number };

const CUTS = [0, 0.2, 0.4, 0.6, 0.8, 1];

export function bandOf(level: Level): Band {
  const [min = 0, max = 1] = CUTS.slice(LEVELS.indexOf(level));
  return { min, max };
}

export function levelOf(difficulty: number): Level {
  return LEVELS.find((level) => difficulty < bandOf(level).max) ?? 'fiendish';
}
