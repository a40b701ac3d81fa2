import type { Shell } from '../../games/game.ts';
import { ROUND_FORMATS } from '../../games/stored.ts';
import { PictureSets } from '../../pictures/picture-sets.ts';
import { rescueRounds } from '../../storage/open-rounds.ts';
import { FIRST_PLAYER, openPlayer } from '../../storage/player.ts';
import { SETTINGS_KEY } from '../../storage/settings.ts';
import { BrowserHistory } from './browser-history.ts';
import { browserBackend } from './browser-store.ts';
import { Connection, ObjectStoreBackend } from './indexed-db.ts';

export const firstConnection = new Connection(FIRST_PLAYER);

export function openShell(playerId = FIRST_PLAYER): Shell {
  const connection = playerId === FIRST_PLAYER ? firstConnection : new Connection(playerId);
  const player = openPlayer(
    {
      store: browserBackend('localStorage'),
      tabStore: browserBackend('sessionStorage'),
      history: (_, problems) => new BrowserHistory(connection, ROUND_FORMATS, problems),
    },
    playerId,
  );
  const pictureSets = new PictureSets(new ObjectStoreBackend(firstConnection, 'packs'), player.problems);
  addEventListener(
    'storage',
    ({ key }) => (key === null || key.endsWith(SETTINGS_KEY)) && player.settings.reload(),
  );
  // Leaving the page may be the last chance for what storage refused.
  document.addEventListener('visibilitychange', () => {
    for (const collection of [player.history, pictureSets]) void collection.saveRefused();
  });
  void rescueRounds(player);
  return { ...player, pictureSets };
}
