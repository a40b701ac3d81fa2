// The order of Zihin's folders, stated once. Each may import only those that come before it.

/** Names in one inner list never import each other. */
const PARTS = [
  ['core'],
  ['i18n'],
  ['storage', 'solver'],
  ['ui'],
  ['people'],
  ['games'],
  ['daily'],
  ['web', 'cli', 'index.ts'],
];

const IN_A_GAME = [
  ['rules'],
  ['messages'],
  ['search'],
  ['progress'],
  ['play'],
  ['index.ts'],
  ['view', 'terminal'],
  ['web.tsx', 'terminal.ts', 'worker.ts'],
];

/** A match is played on the board of Bir İşlem. */
const GAME_MAY_IMPORT: Record<string, string> = { match: 'numbers' };

/** What `games/` asks of each game. */
const CONTRACTS = ['game.ts', 'web-game.ts', 'terminal-game.ts'];
/** The game's file that each registry lists. */
const REGISTRIES: Record<string, string> = {
  'index.ts': 'index.ts',
  'web.ts': 'web.tsx',
  'terminal.ts': 'terminal.ts',
  'workers.ts': 'worker.ts',
};

/** Why one file may not import another, if it may not. Both paths are from `src/`. */
export function objection(from: string, to: string): string | undefined {
  const [part = '', game = '', folder] = from.split('/');
  const [toPart = '', toGame = '', toFolder] = to.split('/');
  const [inGame, toInGame] = [part === 'games' && folder, toPart === 'games' && toFolder];
  if (inGame && toInGame) {
    const isOwn = game === toGame || GAME_MAY_IMPORT[game] === toGame;
    return isOwn ? outOfOrder(IN_A_GAME, inGame, toInGame) : 'games never import each other';
  }
  if (toInGame) {
    const isRegistry = part === 'games' && REGISTRIES[game] === toInGame;
    return isRegistry ? undefined : 'a game is reached through a registry';
  }
  if (inGame && toPart === 'games')
    return CONTRACTS.includes(toGame) ? undefined : 'a game knows only what is asked of it';
  return outOfOrder(PARTS, part, toPart);
}

function outOfOrder(order: string[][], from: string, to: string): string | undefined {
  const rank = (name: string): number => order.findIndex((peers) => peers.includes(name));
  const unlisted = [from, to].find((name) => rank(name) < 0);
  if (unlisted) return `${unlisted} has no place in scripts/layers.ts`;
  return from === to || rank(to) < rank(from) ? undefined : `${to} does not come before ${from}`;
}
