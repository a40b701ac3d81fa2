import { WEB_GAMES } from '../games/web.ts';

/** The games that have a card on Home. */
export const CARDS = WEB_GAMES.flatMap(({ game, card }) =>
  card ? { ...card, game, path: game.format.game } : [],
);

export const TOOLS = WEB_GAMES.flatMap(({ tools = [] }) => tools).sort((a, b) => a.order - b.order);
