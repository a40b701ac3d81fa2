import type { Game } from './game.ts';
import { match } from './match/index.ts';
import { names } from './names/index.ts';
import { numbers } from './numbers/index.ts';
import { likeness, recall } from './recall/index.ts';

/** In the order of the daily's parts, which are stored by number: a new game goes last. */
export const GAMES: readonly Game[] = [numbers, recall, match, names, likeness];
