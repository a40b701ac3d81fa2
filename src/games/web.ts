import { matchOnWeb } from './match/web.tsx';
import { namesOnWeb } from './names/web.tsx';
import { numbersOnWeb } from './numbers/web.tsx';
import { likenessOnWeb, recallOnWeb } from './recall/web.tsx';
import type { WebGame } from './web-game.ts';

export const WEB_GAMES: readonly WebGame[] = [
  numbersOnWeb,
  recallOnWeb,
  likenessOnWeb,
  matchOnWeb,
  namesOnWeb,
];
