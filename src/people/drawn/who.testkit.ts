import { differences, type Who } from './who.ts';

export function distance(first: Who, second: Who): number {
  return Math.hypot(...differences(first, second).map(({ by }) => by));
}
