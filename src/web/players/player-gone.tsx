import type { VNode } from 'preact';
import type { Shell } from '../../games/game.ts';
import { t } from '../messages/index.ts';
import { switchPlayer } from '../storage/open.ts';
import { useMembers } from './switcher.tsx';

/** Takes the app's place in a tab whose player was removed, so that nobody plays on in another's round. */
export function PlayerGone({ shell }: { shell: Shell }): VNode {
  return (
    <main>
      <div class="page narrow">
        <div class="page-bar">
          <h1>{t().whoPlays}</h1>
        </div>
        <div class="card stack">
          <p>{t().playerGone}</p>
          <ul class="plain-list stack players">
            {useMembers(shell).map(({ seat, label }) => (
              <li key={seat}>
                <button type="button" class="button player" onClick={() => switchPlayer(shell, seat)}>
                  <bdi>{label}</bdi>
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </main>
  );
}
