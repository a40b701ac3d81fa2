import type { VNode } from 'preact';
import { WEB_GAMES } from '../../games/web.ts';
import type { Settings } from '../../storage/settings.ts';

/** What the games ask of each player. */
export function PlayerFields({ settings }: { settings: Settings }): VNode {
  return (
    <>
      {WEB_GAMES.map(
        ({ game, PlayerFields: Fields }) => Fields && <Fields key={game.format.game} settings={settings} />,
      )}
    </>
  );
}
