// What Practice can be narrowed to, in a puzzle and in an address.
import { LARGE_COUNTS } from '../../../solver/dealing/recipe.ts';
import { IDEAS, type IdeaName } from '../../../solver/model/idea-names.ts';
import type { YoungPreset } from '../rules/modes.ts';
import { largeIn, type Puzzle } from '../rules/record.ts';

/** An idea, a count of large numbers, a child's recipe, or none of these. */
export type Aim = { idea?: IdeaName; large?: number; preset?: YoungPreset };

export function fits(puzzle: Puzzle, { idea, large, preset }: Aim): boolean {
  if (preset) return puzzle.custom?.recipe.preset === preset;
  return idea ? puzzle.idea === idea : large === undefined || largeIn(puzzle) === large;
}

export function readAim(params: URLSearchParams): Aim {
  const idea = IDEAS.find((name) => name === (params.get('lesson') ?? params.get('idea')));
  return idea ? { idea } : { large: LARGE_COUNTS.find((count) => String(count) === params.get('large')) };
}

export function aimLink({ idea, large }: Aim): string {
  return `#/practice${idea ? `?idea=${idea}` : large === undefined ? '' : `?large=${large}`}`;
}

export function lessonLink(idea: IdeaName): string {
  return `#/practice?lesson=${idea}`;
}

export const COURSE_LINK = '#/learn';
export const DUE_LINK = '#/practice?due';
