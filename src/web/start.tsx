import { WEB_GAMES } from '../games/web.ts';
import { PlayerSettings } from '../ui/use-settings.ts';
import { followErasing } from './storage/erase.ts';
import { openShell } from './storage/open.ts';
import { followPersistence } from './storage/persistence.ts';
import 'virtual:typeface.css';
import '../ui/styles/index.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followAppearance } from './appearance.ts';
import { followDay } from './daily/today.ts';
import { guardDoubleTaps } from './double-tap.ts';
import { PlayerGone } from './players/player-gone.tsx';
import { followAddress } from './route.ts';
import { surviveTranslation } from './translation.ts';
import { workOffline } from './updates.ts';

const { shell, isGone } = openShell();
for (const game of WEB_GAMES) game.start?.(shell);
followErasing(shell);
followPersistence(shell);
followDay();
followAddress();
guardDoubleTaps();
// Nothing before this point has any words, since the language is still on its way.
void followAppearance(shell).then(() => {
  render(
    isGone ? (
      <PlayerGone shell={shell} />
    ) : (
      <PlayerSettings.Provider value={shell.settings}>
        <App shell={shell} />
      </PlayerSettings.Provider>
    ),
    document.getElementById('app') ?? document.body,
  );
  surviveTranslation();
  if (import.meta.env.MODE === 'site') workOffline(shell.problems);
});
