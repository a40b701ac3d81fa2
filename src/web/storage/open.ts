import type { Shell } from '../../games/game.ts';
import { openDevice, ROUND_FORMATS } from '../../games/stored.ts';
import { rescueRounds } from '../../storage/open-rounds.ts';
import { FIRST_PLAYER, PLAYING_KEY } from '../../storage/roster.ts';
import { SETTINGS_KEY } from '../../storage/settings.ts';
import { Store } from '../../storage/store.ts';
import { BrowserHistory } from './browser-history.ts';
import { browserBackend } from './browser-store.ts';
import { Connection, ObjectStoreBackend } from './indexed-db.ts';

export const firstConnection = new Connection(FIRST_PLAYER);
const tabStore = new Store(browserBackend('sessionStorage'));

/**
 * The shell of this tab's player, who stays the same until the page is loaded again.
 * If they have been removed, it is another's, and `isGone` says that it must not be played in.
 */
export function openShell(): { shell: Shell; isGone: boolean } {
  const shellOf = openDevice(
    {
      store: browserBackend('localStorage'),
      tabStore: browserBackend('sessionStorage'),
      history: (seat, problems) =>
        new BrowserHistory(
          seat === FIRST_PLAYER ? firstConnection : new Connection(seat),
          ROUND_FORMATS,
          problems,
        ),
    },
    new ObjectStoreBackend(firstConnection, 'packs'),
  );
  const { roster, sharedStore } = shellOf(FIRST_PLAYER);
  const seats = roster.seats();
  const wanted = tabStore.readText(PLAYING_KEY) ?? sharedStore.readText(PLAYING_KEY) ?? seats[0];
  const shell = shellOf(seats.find((seat) => seat === wanted) ?? seats[0] ?? FIRST_PLAYER);
  if (shell.seat !== wanted) return { shell, isGone: true };
  tabStore.writeText(PLAYING_KEY, shell.seat);

  addEventListener(
    'storage',
    ({ key }) => (key === null || key.endsWith(SETTINGS_KEY)) && shell.settings.reload(),
  );
  // Leaving the page may be the last chance for what storage refused.
  document.addEventListener('visibilitychange', () => {
    for (const collection of [shell.history, shell.pictureSets]) void collection.saveRefused();
  });
  void rescueRounds(shell);
  return { shell, isGone: false };
}

/** Loading the page again leaves nothing of the last player in memory. */
export function switchPlayer({ sharedStore }: Shell, seat: string): void {
  for (const store of [tabStore, sharedStore]) store.writeText(PLAYING_KEY, seat);
  location.reload();
}
